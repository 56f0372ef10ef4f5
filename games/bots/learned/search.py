"""Finds the best ways to finish the step in hand, as one seat sees the table."""

from collections.abc import Hashable, Sequence
from functools import cache

from games.bots.learned import shortlists
from games.bots.learned.grid import CELL
from games.bots.learned.lines import Line
from games.bots.learned.rating import Rated, Rater, best_first
from games.engine.actions import Action, Play, Steer
from games.engine.effects import Summons
from games.engine.state import State, Step

CLOSE = 0.02
"""A line that is further than this behind the best is not worth a search of the replies."""


class Search:
    def __init__(self, rater: Rater) -> None:
        self._rater, self._player, self._effort = rater, rater.player, rater.effort
        start = rater.start
        step = start.interrupted.step if start.interrupted else start.step
        self.is_moving = step in (Step.MOVE, Step.RIDE)

    def best(self) -> Rated:
        """The best way found to make the pending decision and finish its step."""
        state = self._rater.start
        if state.step in (Step.PICK, Step.DEFEND):
            answers = [self._player.following(state, [action]) for action in state.choices]
            return best_first([self.finishes(line)[0] for line in answers])[0]
        options = self.finishes(Line((), state))
        close = [o for o in options[: self._effort.replies] if o.worth > options[0].worth - CLOSE]
        if state.step is not Step.SINK and len({each.line.actions[0] for each in close}) > 1:
            return best_first(self._rater.answered(close))[0]
        return options[0]

    def finishes(self, line: Line) -> list[Rated]:
        """The best ways found to close a line, the best first."""
        state = line.state
        if line.ends:
            rated = self._rater.rate([line])
            return self._rater.counselled(rated) if self.is_moving else rated
        if state.step is Step.RIDE:
            return self._moved([self._beam(line)[0].line])
        if state.step is Step.MOVE:
            return self._opened(line)
        if state.step is Step.CREATURE:
            return self._rater.rate([self._player.stopped(each) for each in self._steered(line)])
        if state.step is Step.SINK:
            sinks = shortlists.sinks(state, self._player.choices(state), self._rater.stakes)
            return self._rater.rate(self._player.sinkings(state, sinks[: self._effort.sinks]))
        return self._rater.rate([self._player.stopped(line)])

    def _opened(self, line: Line) -> list[Rated]:
        """The move step as it stands, and after the best hand tile if that looks better."""
        state, openings = line.state, [line]
        plays = [each for each in self._player.choices(state) if isinstance(each, Play)]
        for back in dict.fromkeys(play.back for play in plays):
            alike = [play for play in plays if play.back == back]
            if isinstance(effect := state.box.effects[back], Summons):
                appeal = shortlists.appeal(state, effect.creature, self._rater.stakes)
                alike.sort(key=lambda play: appeal[CELL[play.origin]] - appeal[CELL[play.target]])
                openings += [
                    self._player.extend(line, play) for play in alike[: self._effort.steers]
                ]
            else:
                openings.append(self._beam(self._player.extend(line, alike[0]))[0].line)
        best = self._rater.rate(openings)[0].line if plays else line
        return self._moved([line] if best is line else [line, best])

    def _moved(self, starts: list[Line]) -> list[Rated]:
        """The network's best lines from each start, and the hard bot's."""
        options = []
        for start in starts:
            options += self._beam(start, [self._rater.counsel.suggestion(self._player, start)])
        return self._rater.counselled(options)

    def _beam(self, start: Line, suggested: Sequence[Line] = ()) -> list[Rated]:
        """The network judges a half-made step too, by what the points left will bring."""
        player, step, effort = self._player, start.state.step, self._effort
        seen = {_whereabouts(start.state)}
        beam: list[tuple[Line, frozenset[Action]]] = [(start, frozenset())]
        finished: list[Rated] = []
        while beam:
            lines, parents = [player.stopped(line) for line, _dull in beam], {}
            for parent, (line, dull) in enumerate(beam):
                state = line.state
                for action in shortlists.moves(
                    state, player.choices(state), self._rater.belief.values
                ):
                    if action in dull:
                        continue
                    longer = player.extend(line, action)
                    whereabouts = _whereabouts(longer.state)
                    # Giving up an explorer can pay, but it looks like a blunder.
                    if whereabouts not in seen and len(longer.state.lost) == len(state.lost):
                        seen.add(whereabouts)
                        lines.append(longer if longer.state.points else player.stopped(longer))
                        parents[id(lines[-1])] = parent, action
            lines += [] if finished else suggested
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
        ranked, kept = enumerate(best_first(finished)), set(map(id, suggested))
        return [each for rank, each in ranked if rank < effort.finalists or id(each.line) in kept]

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
            for loss, line, steer, first in sorted(steps, key=lambda step: step[0])[:most]:
                found.append((loss, longer := self._player.extend(line, steer)))
                if longer.state.step is Step.CREATURE and longer.state.points:
                    frontier.append((longer, first))
        return [start, *(line for _loss, line in sorted(found, key=lambda each: each[0])[:most])]


def _whereabouts(state: State) -> Hashable:
    crews = frozenset([(hex, frozenset(crew)) for hex, crew in state.ships.items()])
    return tuple(state.explorers.values()), frozenset(state.safe), crews
