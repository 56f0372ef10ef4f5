"""What time does to a game. The clocks themselves follow from the log: see games/timekeeping.py."""
