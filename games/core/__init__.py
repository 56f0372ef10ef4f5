"""Games, their logs and the one path by which they change. It imports no feature."""
