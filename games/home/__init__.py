"""The front page, and the list of a player's games."""
