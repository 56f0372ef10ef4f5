"""What a player keeps for themselves at a table: a plan, a standing defence, notes and tags."""
