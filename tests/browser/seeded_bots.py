"""Stands in for `games.bots.thinking.choose`, in the processes where bots think."""

from random import Random

from games import bots
from games.engine import rulesets


def choose(level, ruleset, version, view, memory):
    """The same bot, which always makes the same choice in the same position."""
    rng = Random(" ".join(map(str, [view.turn, view.seat, *view.legal])))
    return bots.choose(level, rulesets.named(ruleset, version), view, memory, rng)
