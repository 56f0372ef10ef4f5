"""The features that make up the site. Each is a package beside this file.

A feature joins in by having any of these modules: `urls`, `hooks`, `jobs`, `tags` and `admin`.
Its models are listed in games/models.py. docs/adding-a-feature.md walks through adding one.
"""

from importlib import import_module
from pathlib import Path
from types import ModuleType

# Where two features subscribe to one hook, they are called in this order.
FEATURES = (
    "core",
    "presence",
    "blocks",
    "chat",
    "clocks",
    "orders",
    "one_device",
    "inbox",
    "notices",
    "ratings",
    "lobby",
    "play_now",
    "invitations",
    "new_game",
    "matchmaking",
    "moderation",
    "tournaments",
    "suspensions",
    "search",
    "drawing",
    "advice",
    "table",
    "history",
    "review",
    "home",
    "lessons",
    "rulebook",
    "profiles",
    "privacy",
    "desk",
)


def modules(name: str) -> dict[str, str]:
    """Each feature that has a module of this name, with the path by which to import it."""
    here = Path(__file__).parent
    having = (feature for feature in FEATURES if (here / feature / f"{name}.py").exists())
    return {feature: f"games.{feature}.{name}" for feature in having}


def load(name: str) -> list[ModuleType]:
    return [import_module(path) for path in modules(name).values()]
