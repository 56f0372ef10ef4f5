"""An installation is a database and the secret key that goes with it.

Only `serve`, `migrate` and `restore` make one, with `founding`. Everything else looks for the
one that is there, with `finding`, and writes nothing until it has been found.
"""
