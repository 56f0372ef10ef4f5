"""Looking back at a game: the replay viewer, the recap, records and the proof of the draw."""
