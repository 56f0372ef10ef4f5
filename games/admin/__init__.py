from games.admin import actions, games, seats

__all__ = ["actions", "games", "seats"]
