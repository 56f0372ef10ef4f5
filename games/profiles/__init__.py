"""Players' pages and the leaderboard."""
