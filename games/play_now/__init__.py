"""A game against bots in one tap, with or without an account."""
