from games.admin import actions, audit, games, reports, seats

__all__ = ["actions", "audit", "games", "reports", "seats"]
