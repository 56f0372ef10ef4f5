from games.admin import actions, audit, games, reports, seats, users

__all__ = ["actions", "audit", "games", "reports", "seats", "users"]
