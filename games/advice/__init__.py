"""Help during a game: hints, threats, what the tiles may hide; and verdicts with their reasons."""
