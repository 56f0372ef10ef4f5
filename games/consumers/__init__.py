"""Sockets, which keep open pages up to date."""
