"""What a bot would do in the deciding seat."""

from random import Random
from typing import Any

from games import bots
from games.engine.actions import Action
from games.engine.ruleset import Ruleset
from games.engine.state import View


def hint(rules: Ruleset[Any], view: View, rng: Random) -> Action:
    """The bot remembers no value that the view does not show, or its favourites would tell them."""
    return bots.choose("normal", rules, view, view.known_values, rng)
