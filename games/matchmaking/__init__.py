"""Find me a game: seating people who want the same, and telling others when a table opens."""
