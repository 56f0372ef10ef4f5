"""Python's collector of cycles runs often, and finds little in a process that lives so briefly."""

import atexit
import gc


def seldom():
    gc.set_threshold(100_000, 20, 20)
    # The last collection would only free what the system is about to take back.
    atexit.register(gc.freeze)
