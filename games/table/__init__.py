"""The board page and its socket."""
