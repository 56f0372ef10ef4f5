"""Servers under load: ours, the peer, and the one client that drives both."""
