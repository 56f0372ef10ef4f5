"""The list of members, their profiles and the leaderboard."""
