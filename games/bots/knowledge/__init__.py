"""Each game's knowledge, by the name of its ruleset."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from games.bots.knowledge.base import Knowledge
from games.bots.knowledge.escape import EscapeKnowledge
from games.bots.knowledge.survive import SurviveKnowledge
from games.engine.box import Box

__all__ = ["KNOWLEDGE", "Knowledge", "knowledge_of"]

KNOWLEDGE: Mapping[str, Callable[[Any], Knowledge]] = {
    "survive": SurviveKnowledge,
    "escape": EscapeKnowledge,
}


@cache
def knowledge_of(ruleset: str, box: Box) -> Knowledge:
    return KNOWLEDGE[ruleset](box)
