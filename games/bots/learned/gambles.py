"""Every way that a back or a roll can fall. A roll is worth the best strike that it offers.

The search weighs a rival's reply by these, and training and reviews tell luck from play by them.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from games.bots.chart import DISTANCE
from games.bots.learned import shortlists
from games.bots.learned.beliefs import Belief, hexes_from_home
from games.bots.learned.features.grid import FAR
from games.bots.learned.lines import Ends, Line, Player
from games.bots.learned.unseen import unseen_backs
from games.engine import turns
from games.engine.actions import Sink, Steer
from games.engine.box import Box
from games.engine.hexes import Hex
from games.engine.pieces import DOLPHIN, Roll, Seat, explorers_in
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step
from games.engine.survey import hexes_with, is_swimming

Offer = list[tuple[int, float]]
"""The ends that may come of a choice, by their numbers, each with its chance."""


class Gamble(NamedTuple):
    seat: Seat
    ends: list[State]
    odds: Mapping[Any, float]
    """Of each back or roll."""
    offers: Mapping[Any, list[Offer]]
    """What the seat may then choose from."""

    def on_average(self, worths: Sequence[float]) -> list[float]:
        """The chance of each end, given what each is worth to the seat."""
        shares = [0.0] * len(self.ends)
        for outcome, odds in self.odds.items():
            for end, chance in self._best(outcome, worths):
                shares[end] += odds * chance
        return shares

    def luck(self, worths: Sequence[float], fallen: Hashable) -> list[float]:
        """How much likelier each end is for the way that it fell. In the long run this is 0."""
        shifts = [-share for share in self.on_average(worths)]
        for end, chance in self._best(fallen, worths):
            shifts[end] += chance
        return shifts

    def _best(self, outcome: Hashable, worths: Sequence[float]) -> Offer:
        if len(offers := self.offers[outcome]) == 1:
            return offers[0]
        return max(offers, key=lambda offer: sum([worths[end] * odds for end, odds in offer]))


def of_back(rules: Ruleset[Any], state: State, sink: Sink) -> Gamble:
    """With every hand known."""
    counts = unseen_backs(state, None, state.tiles[sink.target])
    # A composed position may have tiles that the box has not.
    counts = counts | Counter([state.backs[sink.target]])
    player, total = _player(rules, state, None), counts.total()
    return Gamble(
        state.seat,
        [player.sunk(state, sink, back) for back in counts],
        {back: count / total for back, count in counts.items()},
        {back: [[(end, 1)]] for end, back in enumerate(counts)},
    )


def of_roll(rules: Ruleset[Any], state: State, belief: Belief, dives: int) -> Gamble:
    """`state` waits for the roll. Each kind of creature tries so many `dives`, at the best prey."""
    box, player = state.box, _player(rules, state, belief.viewer)
    ends, odds = [turns.end_turn(state, [])], _odds_of_rolls(box)
    offers: dict[Roll, list[Offer]] = {roll: [[(0, 1)]] for roll in odds}

    def offer(kind: str, hexes: int | None, outcomes: Ends | None) -> None:
        assert outcomes
        numbered = [(len(ends) + n, chance) for n, (chance, _end) in enumerate(outcomes)]
        ends.extend(end for _chance, end in outcomes)
        for roll in _rolls_for(box, kind, hexes):
            offers[roll].append(numbered)

    for kind in box.species:
        if (origins := hexes_with(state, kind)) and (targets := _targets(state, kind, belief)):
            walk = max(_rolls_for(box, kind, 1), key=lambda roll: roll.reach)
            near = {t for t in targets for hex in origins if DISTANCE[hex][t] <= walk.reach}
            walking = turns.take_roll(state, walk._replace(creature=kind), [])
            for line in _hunts(player, walking, near):
                offer(kind, len(line.actions), player.stopped(line).ends)
            for roll in _rolls_for(box, kind, None) if box.dives_attack else ():
                diving = Line((), turns.take_roll(state, roll, []))
                for target in targets[:dives]:
                    if origin := next((hex for hex in origins if hex != target), None):
                        line = player.extend(diving, Steer(kind, origin, target))
                        offer(kind, None, player.stopped(line).ends)
    return Gamble(state.seat, ends, odds, offers)


def _player(rules: Ruleset[Any], state: State, viewer: Seat | None) -> Player:
    own = explorers_in(state.colours[state.seat - 1])
    return Player(rules, viewer, dict.fromkeys(own.intersection(state.explorers), 1))


@cache
def _odds_of_rolls(box: Box) -> dict[Roll, float]:
    return {roll: count / len(box.rolls) for roll, count in Counter(box.rolls).items()}


@cache
def _rolls_for(box: Box, kind: str, hexes: int | None) -> list[Roll]:
    """Those that let such a creature go so far or, with None, dive."""
    return [
        roll
        for roll in _odds_of_rolls(box)
        if kind in box.moved_by(roll)
        and (roll.dive if hexes is None else not roll.dive and hexes <= roll.reach)
    ]


def _targets(state: State, kind: str, belief: Belief) -> list[Hex]:
    """Where the roller would want such a creature, the most promising first."""
    own, from_home = explorers_in(state.colours[state.seat - 1]), hexes_from_home(state.box)
    if kind == DOLPHIN:
        lonely = [name for name in state.explorers if name in own and name not in state.protected]
        names = [name for name in lonely if is_swimming(state, name)]
    else:
        names = [name for name in shortlists.prey(state, kind) if name not in own]
    appeal: dict[Hex, float] = {}
    for name in names:
        hex = state.explorers[name]
        appeal[hex] = appeal.get(hex, 0) + belief.values[name] * 0.8 ** from_home[hex]
    return sorted(appeal, key=appeal.__getitem__, reverse=True)


def _hunts(player: Player, state: State, targets: set[Hex]) -> Iterator[Line]:
    """The shortest way that this roll allows to each target."""
    lines, reached = [Line((), state)], set()
    for line in lines:
        for steer in player.choices(line.state) if targets else ():
            if not isinstance(steer, Steer) or steer.target in reached:
                continue
            gaps = DISTANCE[steer.target]
            if min(map(gaps.__getitem__, targets), default=FAR) < line.state.points:
                reached.add(steer.target)
                longer = player.extend(line, steer)
                if steer.target in targets:
                    targets.remove(steer.target)
                    yield longer
                elif longer.state.step is Step.CREATURE:
                    lines.append(longer)
