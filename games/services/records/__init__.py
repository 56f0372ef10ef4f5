"""A game as a whole: importing it, sharing it and checking its log."""
