"""Time limits, votes, vacations, and what happens to the seat of a player who is absent."""
