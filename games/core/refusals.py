class Refused(Exception):
    """Nothing was changed. The message says why, in the user's language."""
