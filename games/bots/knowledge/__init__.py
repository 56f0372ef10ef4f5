"""Each game's knowledge, by the name of its ruleset."""

from games.bots.knowledge.base import Knowledge
from games.bots.knowledge.escape import EscapeKnowledge
from games.bots.knowledge.survive import SurviveKnowledge

__all__ = ["KNOWLEDGE", "Knowledge"]

KNOWLEDGE: dict[str, Knowledge] = {"survive": SurviveKnowledge(), "escape": EscapeKnowledge()}
