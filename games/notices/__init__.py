"""Telling players by mail, push or chat service that a game needs them."""
