"""What a back or a roll gave each seat, beside what it would have given on average.

So luck comes to nothing in the long run, however good or bad the evaluator is.
"""

from collections import Counter, deque
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from games.engine.actions import DONE, Defend, Sink, Steer
from games.engine.deeds import Deed
from games.engine.events import Rolled
from games.engine.hexes import Hex, distance
from games.engine.pieces import Roll, Seat
from games.engine.rehearsal import after
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step

Chances = tuple[float, ...]
"""One for each seat."""
Outcome = TypeVar("Outcome")


def chances_in(rules: Ruleset[Any], states: list[State]) -> list[Chances]:
    """With everything face up but the backs of standing tiles."""
    # Imported here, so that a web process never loads NumPy.
    from games.bots.learned.forecasts import face_up

    return [forecast.winning for forecast in face_up(rules, states)]


def strokes_of_luck(rules: Ruleset[Any], deed: Deed) -> Iterator[Chances]:
    if isinstance(deed.action, Sink):
        yield _of_back(rules, deed, deed.action.target)
    if rolled := next((event for event in deed.events if isinstance(event, Rolled)), None):
        yield _of_roll(rules, deed, rolled)


def _of_back(rules: Ruleset[Any], deed: Deed, hex: Hex) -> Chances:
    state = deed.before
    held = [tile for seat in state.seats for tile in rules.view(state, seat).hand]
    unseen = Counter(state.box.tiles) - Counter([*state.turned, *held])
    odds = Counter({tile.back: n for tile, n in unseen.items() if tile.terrain == state.tiles[hex]})
    # A composed position may have tiles that the box has not.
    odds |= Counter([state.backs[hex]])
    worlds = (replace(state, backs={**state.backs, hex: back}) for back in odds)
    ends = [_passed(rules, after(rules, world, deed.action)[0], state.turn) for world in worlds]
    chances = dict(zip(odds, chances_in(rules, ends), strict=True))
    return _beside_average(chances, odds, state.backs[hex])


def _of_roll(rules: Ruleset[Any], deed: Deed, rolled: Rolled) -> Chances:
    """A roll is worth the best attack that it offers its roller, who may also do nothing."""
    odds = Counter(deed.before.box.rolls)
    ends: dict[Hashable, State] = {}
    offers: dict[Roll, list[Hashable]] = {}
    for roll in odds:
        found = {_gist(end): end for end in _ends_after(rules, deed, roll)}
        ends, offers[roll] = found | ends, list(found)
    worth = dict(zip(ends, chances_in(rules, list(ends.values())), strict=True))
    best = {roll: _best_for(rolled.seat, [worth[end] for end in offers[roll]]) for roll in odds}
    return _beside_average(best, odds, next(roll for roll in odds if roll.face == rolled.face))


def _ends_after(rules: Ruleset[Any], deed: Deed, roll: Roll) -> Iterator[State]:
    start, _events = rules.apply(deed.before, deed.seat, deed.action, lambda _index: roll)
    if start.step is not Step.CREATURE:
        yield start
        return
    prey = set(start.explorers.values()).difference(start.tiles)
    frontier, reached = deque([start] if prey else []), set()
    while frontier:
        state = frontier.popleft()
        for steer in state.choices:
            if not isinstance(steer, Steer) or (steer.creature, steer.target) in reached:
                continue
            reached.add((steer.creature, steer.target))
            if any(distance(steer.target, hex) < state.points for hex in prey):
                moved, _events = after(rules, state, steer)
                if (moved.turn, moved.step) == (start.turn, Step.CREATURE):
                    frontier.append(moved)
                if steer.target in prey:
                    yield _passed(rules, moved, start.turn)
    # Last, so that it stands for every arrival that harmed nobody.
    yield _passed(rules, start, start.turn)


def _passed(rules: Ruleset[Any], state: State, turn: int) -> State:
    """Once the turn is over, if no more is done in it and whoever can defend does."""
    while state.turn == turn and not state.result:
        wanted = (action for action in (Defend(), DONE) if action in state.choices)
        state, _events = after(rules, state, next(wanted, state.choices[0]))
    return state


def _gist(state: State) -> Hashable:
    manned = frozenset(hex for hex, crew in state.ships.items() if crew)
    return frozenset(state.lost), manned, state.protected, len(state.turned)


def _best_for(seat: Seat, options: list[Chances]) -> Chances:
    return max(options, key=lambda chances: chances[seat - 1])


def _beside_average(
    chances: Mapping[Outcome, Chances], odds: Counter[Outcome], fallen: Outcome
) -> Chances:
    return tuple(
        got - sum(count * chances[other][index] for other, count in odds.items()) / odds.total()
        for index, got in enumerate(chances[fallen])
    )
