"""Looking back at a game: its replay, the recap, records and the proof of the draw."""
