"""The next rival's answer to a position: for each way that the dice can fall, its best attack."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.bots.chart import DISTANCE
from games.bots.learned import shortlists
from games.bots.learned.grid import Array
from games.bots.learned.lines import Ends, Line, Player
from games.engine import turns
from games.engine.actions import Steer
from games.engine.pieces import Roll, Seat, owner
from games.engine.state import State, Step


class Strike(NamedTuple):
    creature: str
    hexes: int | None
    """How far the creature goes, or None if it dives."""
    ends: Ends

    def is_allowed(self, state: State, roll: Roll) -> bool:
        in_reach = roll.dive if self.hexes is None else not roll.dive and self.hexes <= roll.reach
        return in_reach and self.creature in state.box.moved_by(roll)


def surprises(
    player: Player, states: Sequence[State], rival: Seat, winning: Callable[[list[Ends]], Array]
) -> list[Array]:
    """For each position, how each seat's chance after the rival's roll differs from the forecast.

    The network already allows for what a roll usually does, so only this difference is news.
    """
    rolling = [replace(turns.begin_turn(state, rival, []), step=Step.ROLL) for state in states]
    strikes = [list(_strikes(player, state)) for state in rolling]
    cases: list[Ends] = []
    for state, found in zip(rolling, strikes, strict=True):
        cases += [[(1, state)], [(1, turns.end_turn(state, []))], *(each.ends for each in found)]
    chances = iter(winning(cases).T)
    differences = []
    for state, found in zip(rolling, strikes, strict=True):
        forecast, peace = next(chances), next(chances)
        outcomes = [(strike, next(chances)) for strike in found]
        searched = 0 * peace
        for roll, count in Counter(state.box.rolls).items():
            allowed = [after for strike, after in outcomes if strike.is_allowed(state, roll)]
            searched += count * max([peace, *allowed], key=lambda after: after[rival - 1])
        differences.append(searched / len(state.box.rolls) - forecast)
    return differences


def _strikes(player: Player, state: State) -> Iterator[Strike]:
    box = state.box
    for kind in box.species:
        hunted = shortlists.prey(state, kind).items()
        targets = {hex for name, hex in hunted if owner(name, state.players) != state.seat}
        rolls = [roll for roll in box.rolls if roll.creature == kind]
        walks = [roll for roll in rolls if not roll.dive]
        dives = [roll for roll in rolls if roll.dive and box.dives_attack]
        for roll in sorted(walks, key=lambda roll: roll.reach)[-1:] + dives[:1]:
            for line in _hunts(player, turns.take_roll(state, roll, []), set(targets)):
                ends = player.stopped(line).ends
                assert ends
                yield Strike(kind, None if roll.dive else len(line.actions), ends)


def _hunts(player: Player, state: State, targets: set[str]) -> Iterator[Line]:
    """The shortest way that this roll allows to each target."""
    lines, reached = [Line((), state)], set()
    for line in lines:
        for steer in player.choices(line.state) if targets else ():
            if not isinstance(steer, Steer) or steer.target in reached:
                continue
            gaps = DISTANCE[steer.target]
            if any(gaps[hex] < line.state.points for hex in targets):
                reached.add(steer.target)
                longer = player.extend(line, steer)
                if steer.target in targets:
                    targets.remove(steer.target)
                    yield longer
                elif longer.state.step is Step.CREATURE:
                    lines.append(longer)
