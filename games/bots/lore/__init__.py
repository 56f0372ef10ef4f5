"""Each game's lore, by the name of its ruleset."""

from games.bots.lore.base import Lore
from games.bots.lore.escape import EscapeLore
from games.bots.lore.survive import SurviveLore

__all__ = ["LORE", "Lore"]

LORE: dict[str, Lore] = {"survive": SurviveLore(), "escape": EscapeLore()}
