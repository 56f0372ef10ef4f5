"""What a back or a roll gave each seat, beside what it would have given on average.

So luck comes to nothing in the long run, however good or bad the evaluator is. The evaluator is
imported where it is used, so that a web process never loads it.
"""

from collections.abc import Hashable, Iterator
from operator import mul
from typing import TYPE_CHECKING, Any

from games.engine import turns
from games.engine.actions import Sink
from games.engine.deeds import Deed
from games.engine.events import Rolled
from games.engine.hexes import HEXES
from games.engine.position import read_roll
from games.engine.ruleset import Ruleset
from games.engine.state import State

if TYPE_CHECKING:
    from games.bots.learned.gambles import Gamble

Chances = tuple[float, ...]
"""One for each seat."""


def chances_in(rules: Ruleset[Any], states: list[State]) -> list[Chances]:
    """With everything face up but the backs of standing tiles."""
    from games.bots.learned.forecasts import face_up

    return [forecast.winning for forecast in face_up(rules, states)]


def strokes_of_luck(rules: Ruleset[Any], deed: Deed) -> Iterator[Chances]:
    from games.bots.learned import forecasts, gambles, model

    if isinstance(deed.action, Sink):
        back = deed.before.backs[deed.action.target]
        yield _luck(rules, gambles.of_back(rules, deed.before, deed.action), back)
    state, _events = rules.apply(deed.before, deed.seat, deed.action, None)
    # A roll that finds no creature can be followed by the next seat's.
    for rolled in (event for event in deed.events if isinstance(event, Rolled)):
        roll = read_roll(rolled.face, state.box.rolls)
        belief = forecasts.all_known(rules, model.shipped(rules.name), state)
        yield _luck(rules, gambles.of_roll(rules, state, belief, dives=len(HEXES)), roll)
        state = rules.settle(turns.take_roll(state, roll, []), None, [])


def _luck(rules: Ruleset[Any], gamble: "Gamble", fallen: Hashable) -> Chances:
    by_seat = list(zip(*chances_in(rules, gamble.ends), strict=True))
    shifts = gamble.luck(by_seat[gamble.seat - 1], fallen)
    return tuple(sum(map(mul, shifts, chances)) for chances in by_seat)
