"""The hard bot's opinion of a move step, which the search weighs beside the network's.

Alone, the network puts things off: it sees that an explorer near home will probably get there, and
not what the move points that it still needs would do for the others. The two err in different ways,
and together they move better than either.
"""

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from games.bots import moving
from games.bots.knowledge import knowledge_of
from games.bots.learned.beliefs import Belief, values_in
from games.bots.learned.lines import Line, Player
from games.bots.levels import HARD
from games.bots.outlook import Outlook
from games.engine.ruleset import Ruleset
from games.engine.state import State


class Counsel:
    def __init__(self, rules: Ruleset[Any], state: State, belief: Belief, plans: int) -> None:
        mean = fmean(values_in(state.box, state.players))
        values: dict[str, Any] = {name: value * mean for name, value in belief.values.items()}
        knowledge, view = knowledge_of(rules.name, state.box), rules.view(state, belief.viewer)
        level = replace(HARD, plans=plans)
        self._outlook = Outlook(rules, knowledge, level, view, values, Random(0))

    def suggestion(self, player: Player, line: Line) -> Line:
        """How it would finish this line."""
        for action in moving.best_plan(self._outlook, line.state).actions:
            # A pick about a dolphin may have gone otherwise than it planned.
            if action not in player.choices(line.state):
                break
            line = player.extend(line, action)
        return player.stopped(line)

    def worth(self, line: Line) -> float:
        """In explorers of average value."""
        return self._outlook.worth(line.state, self._outlook.prospects(line.state))
