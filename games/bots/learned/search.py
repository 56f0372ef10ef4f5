"""Finds the best ways to finish the step in hand, as one seat sees the table."""

from collections.abc import Hashable, Sequence
from functools import cache
from operator import itemgetter
from typing import TypeVar

from games.bots.learned import shortlists
from games.bots.learned.features.grid import CELL
from games.bots.learned.lines import Line
from games.bots.learned.rating import Rated, Rater, best_first
from games.engine.actions import DONE, Action, Play, Steer
from games.engine.effects import Summons
from games.engine.hexes import Hex
from games.engine.pieces import owner
from games.engine.state import State, Step

T = TypeVar("T")

CLOSE = 0.03
"""A line that is further than this behind the best is not searched on."""
OPENINGS = 3


class Search:
    def __init__(self, rater: Rater) -> None:
        self._rater, self._player, self._effort = rater, rater.player, rater.effort

    def best(self, state: State) -> Rated:
        """The best way found to make the pending decision and finish its step."""
        if state.step in (Step.PICK, Step.DEFEND):
            answers = [self._player.following(state, [action]) for action in state.choices]
            return best_first([self.finishes(line)[0] for line in answers])[0]
        options = self.finishes(Line((), state))
        close = [o for o in options[: self._effort.finalists] if o.worth > options[0].worth - CLOSE]
        if state.step is Step.CREATURE:
            # Or staying put might first be searched on a hex later, and the creature led back.
            close += [o for o in options if o.line.actions == (DONE,) and o not in close]
        if state.step is not Step.SINK and len({each.line.actions[0] for each in close}) > 1:
            return best_first(list(map(self._searched_on, close)))[0]
        return options[0]

    def _searched_on(self, rated: Rated) -> Rated:
        assert rated.line.ends
        _odds, end = max(rated.line.ends, key=itemgetter(0))
        news = self._rater.replies_to(end)
        if end.step is Step.SINK and end.tiles:
            news += self._sinkings(end, most=3)[0].worth - rated.worth
        return rated._replace(worth=rated.worth + self._effort.trust * news)

    def finishes(self, line: Line) -> list[Rated]:
        """The best ways found to close a line, the best first."""
        state = line.state
        if line.ends:
            return self._rater.rate([line])
        if state.step is Step.RIDE:
            return self._beam([each.line for each in self._beam([line])[: self._openings]])
        if state.step is Step.MOVE:
            return self._beam(self._opened(line))
        if state.step is Step.CREATURE:
            return self._rater.rate([self._player.stopped(each) for each in self._steered(line)])
        if state.step is Step.SINK:
            return self._sinkings(state, self._effort.sinks)
        return self._rater.rate([self._player.stopped(line)])

    @property
    def _openings(self) -> int:
        return min(OPENINGS, self._effort.beam)

    def _some(self, likely: Sequence[T], others: Sequence[T], most: int) -> list[T]:
        """And `most` others. Drawn at random, they teach self-play what a glance misses."""
        return [*likely, *(self._rater.rng.sample(others, most) if most < len(others) else others)]

    def _top(self, ranked: Sequence[T], most: int) -> list[T]:
        return self._some(ranked[:most], ranked[most:], min(1, self._effort.long_shots))

    def _sinkings(self, state: State, most: int) -> list[Rated]:
        sinks = shortlists.sinks(state, self._player.choices(state), self._rater.stakes)
        return self._rater.rate(self._player.sinkings(state, self._top(sinks, most)))

    def _opened(self, line: Line) -> list[Line]:
        """The best ways to begin a move step: as it stands, or after a hand tile."""
        state, openings = line.state, []
        plays = [each for each in self._player.choices(state) if isinstance(each, Play)]
        for back in dict.fromkeys(play.back for play in plays):
            alike = [play for play in plays if play.back == back]
            if isinstance(effect := state.box.effects[back], Summons):
                appeal = shortlists.appeal(state, effect.creature, self._rater.stakes)
                at: dict[Hex | None, float] = {hex: appeal[cell] for hex, cell in CELL.items()}
                alike.sort(key=lambda play: at[play.origin] - at[play.target])
                tried = self._top(alike, self._effort.steers)
                openings += [self._player.extend(line, play) for play in tried]
            else:
                rides = self._beam([self._player.extend(line, alike[0])])
                openings += [ride.line for ride in rides[: self._openings]]
        if not openings:
            return [line]
        best = [rated.line for rated in self._rater.rate([line, *openings])[: self._openings]]
        return best if self._openings == 1 or line in best else [line, *best]

    def _beam(self, starts: list[Line]) -> list[Rated]:
        """The network judges a half-made step too, by what the points left will bring."""
        player, step, effort = self._player, starts[0].state.step, self._effort
        seen = {_whereabouts(start.state) for start in starts}
        beam: list[tuple[Line, frozenset[Action]]] = [(start, frozenset()) for start in starts]
        finished: list[Rated] = []
        while beam:
            lines, parents = [player.stopped(line) for line, _dull in beam], {}
            for parent, (line, dull) in enumerate(beam):
                state = line.state
                choices = [action for action in player.choices(state) if action not in dull]
                likely, others = shortlists.moves(state, choices, self._rater.belief.values)
                for action in self._some(likely, others, effort.long_shots):
                    longer = player.extend(line, action)
                    whereabouts = _whereabouts(longer.state)
                    # Giving up an explorer can pay, but it looks like a blunder.
                    if whereabouts not in seen and len(longer.state.lost) == len(state.lost):
                        seen.add(whereabouts)
                        lines.append(longer if longer.state.points else player.stopped(longer))
                        parents[id(lines[-1])] = parent, action
            tried: list[list[Action]] = [[] for _ in beam]
            best = []
            for rated in self._rater.rate(lines):
                if rated.line.state.step is not step:
                    finished.append(rated)
                else:
                    parent, action = parents[id(rated.line)]
                    tried[parent].append(action)
                    best.append((rated.line, parent))
            beam = [
                (line, beam[parent][1].union(tried[parent][effort.second_tries :]))
                for line, parent in best[: effort.beam]
            ]
        return best_first(finished)

    def _steered(self, start: Line) -> list[Line]:
        """Doing nothing, and the shortest way to each of the hexes that look best at a glance."""
        appeal = cache(lambda kind: shortlists.appeal(start.state, kind, self._rater.stakes))
        most, reached = self._effort.steers, set()
        found: list[tuple[float, Line]] = []
        frontier: list[tuple[Line, Steer | None]] = [(start, None)]
        while frontier:
            steps = []
            for line, first in frontier:
                for steer in self._player.choices(line.state):
                    if isinstance(steer, Steer):
                        origin, worths = (first or steer).origin, appeal(steer.creature)
                        way = steer.creature, origin, steer.target
                        if way not in reached and not (first and origin == steer.target):
                            reached.add(way)
                            loss = worths[CELL[origin]] - worths[CELL[steer.target]]
                            steps.append((loss, line, steer, first or steer))
            frontier = []
            for loss, line, steer, first in self._top(sorted(steps, key=itemgetter(0)), most):
                longer = self._player.extend(line, steer)
                if self._effort.whim or not _gives_away_a_dolphin(start.state, longer.state):
                    found.append((loss, longer))
                if longer.state.step is Step.CREATURE and longer.state.points:
                    frontier.append((longer, first))
        return [start, *(line for _loss, line in self._top(sorted(found, key=itemgetter(0)), most))]


def _gives_away_a_dolphin(before: State, after: State) -> bool:
    """The network has met few in Survive, and may take one for a burden. Only self-play tries."""

    def lead(state: State) -> int:
        return sum(1 if owner(n, state.players) == before.seat else -1 for n in state.protected)

    return lead(after) < lead(before)


def _whereabouts(state: State) -> Hashable:
    crews = frozenset([(hex, *sorted(crew)) for hex, crew in state.ships.items()])
    pieces = tuple(state.explorers.values()), frozenset(state.safe), crews
    return pieces, state.creatures, len(state.turned)
