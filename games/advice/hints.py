"""What the expert would do in the deciding seat, and why."""

from random import Random
from typing import Any, NamedTuple

from games import bots
from games.advice.reasons import Reason, legal_part, reason_for
from games.engine.actions import DONE, Action
from games.engine.ruleset import Ruleset
from games.engine.state import View


class Hint(NamedTuple):
    actions: tuple[Action, ...]
    """The rest of the turn, as far as needs no luck. In set-up, one action."""
    reason: Reason | None = None
    is_beside_nothing: bool = False
    """The reason compares it with doing nothing, and otherwise with the worst choice."""


def hint(rules: Ruleset[Any], view: View, rng: Random) -> Hint:
    """It remembers no value that the view does not show, or its favourites would tell them."""
    # Imported here, so that a web process never loads the evaluator.
    from games.bots.learned.analysis import analyse, set_up_plans

    memory = view.known_values
    if not view.turn:
        placing = bots.choose("expert", rules, view, memory, rng)
        plans = set_up_plans(rules, view, memory, placing)
        chosen = next(plan for plan in plans if plan.actions == (placing,))
        return Hint(chosen.actions, reason_for(rules, view, memory, chosen, plans[-1]))
    may_pass = DONE in view.legal
    others = [[DONE]] if may_pass else [[action] for action in view.legal]
    best, given, turn = analyse(rules, view, memory, others)
    worst = min(given, key=lambda plan: plan.chance)
    reason = reason_for(rules, view, memory, best, worst)
    return Hint(legal_part(rules, view, turn), reason, may_pass)
