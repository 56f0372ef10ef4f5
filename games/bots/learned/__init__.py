"""An evaluator that was learned in self-play, and the search that the expert makes with it.

    For other packages    `forecasts` judges positions, `analysis` a decision; `expert` plays
    What a seat knows     beliefs, unseen
    Judging a position    features, network, winning, model
    Searching             lines, gambles, shortlists, rating, search

Nearly every module here loads NumPy and Numba, so import them only in a process that is about to
think.
"""

import os

# The matrices are too small to share out: more threads would only spin on the site's cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
