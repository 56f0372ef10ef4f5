"""Talk between the players at a table."""
