"""Help during a game: hints, threats, and what the tiles may hide."""
