"""Makes the weights in `games.bots.learned`. It is for developers: the site never imports it."""

import games.bots.learned  # noqa: F401 (it keeps NumPy to one thread, so that a run can be repeated)
