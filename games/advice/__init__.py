"""Help for a player, worked out from one seat's view by asking the engine. Plain Python."""
