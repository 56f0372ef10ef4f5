"""Rounds of tables that pair, start and score themselves. docs/tournaments.md has the rules."""
