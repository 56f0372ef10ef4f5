"""Each game's lore, by the name of its ruleset."""

from games.bots.lore.base import Lore
from games.bots.lore.escape import EscapeLore
from games.bots.lore.survive import SurviveLore

LORE: dict[str, Lore] = {"survive": SurviveLore(), "escape": EscapeLore()}
