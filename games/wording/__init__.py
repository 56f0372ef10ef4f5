"""The engine's terms in a person's words. This and the drawings are all that a game needs here."""
