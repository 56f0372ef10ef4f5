"""People whom a player does not want to meet."""
