"""Skill ratings, worked out as rated games end."""
