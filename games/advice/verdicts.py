"""What a turn's decisions cost. `judge` is given views, so no secret or later roll can sway it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from games.advice.cruxes import Crux, crux_of
from games.advice.reasons import Reason, legal_part, reason_for
from games.engine.actions import Action, Resign
from games.engine.deeds import Deed
from games.engine.pieces import Seat
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import State, Step, View

DIGITS = 4
LEAST_ERROR = 0.001
"""A smaller difference between two lines is the evaluator's noise."""


class Decision(NamedTuple):
    """The actions that a seat took one after another, while it learned nothing new."""

    at: int
    """How many of the turn's deeds came before."""
    view: View
    memory: Memory
    actions: tuple[Action, ...]


class Slip(Struct, frozen=True):
    """A decision that could have been better. Its actions are in notation."""

    at: int
    error: float
    played: tuple[str, ...]
    instead: tuple[str, ...]
    """After a move step, this includes the tile to sink."""
    reason: Reason | None
    crux: Crux | None = None


class Verdict(Struct, frozen=True):
    error: float = 0.0
    better: tuple[str, ...] = ()
    """From the start of the turn, as far as needs no luck."""
    worst: Slip | None = None


def decisions_in(rules: Ruleset[Any], deeds: Sequence[Deed], seat: Seat) -> list[Decision]:
    """That seat's part in one turn. A resignation is not judged."""
    found: list[Decision] = []
    for at, deed in enumerate(deeds):
        if deed.seat != seat or isinstance(deed.action, Resign):
            continue
        last = found[-1] if found else None
        if last and last.at + len(last.actions) == at and _goes_on(last.view, deed.before):
            found[-1] = last._replace(actions=(*last.actions, deed.action))
        else:
            view, memory = rules.view(deed.before, seat), rules.memory(deed.before, seat)
            found.append(Decision(at, view, memory, (deed.action,)))
    return found


def judge(rules: Ruleset[Any], decisions: Sequence[Decision]) -> Verdict:
    slips = [slip for decision in decisions if (slip := _slip_in(rules, decision))]
    if not slips:
        return Verdict()
    error = min(1.0, round(sum(slip.error for slip in slips), DIGITS))
    worst = max(slips, key=lambda slip: slip.error)
    return Verdict(error, _better(decisions, slips[0]), worst)


def _goes_on(began: View, now: State) -> bool:
    is_unchanged = (len(began.tiles), began.rolls) == (len(now.tiles), now.rolls)
    return is_unchanged and now.step is not Step.SINK


def _slip_in(rules: Ruleset[Any], decision: Decision) -> Slip | None:
    # Imported here, so that a web process never loads the evaluator.
    from games.bots.learned.analysis import analyse

    at, view, memory, actions = decision
    if len(view.legal) == len(actions) == 1:
        return None
    best, (played,), turn = analyse(rules, view, memory, [actions])
    if best.chance - played.chance < LEAST_ERROR:
        return None
    reason, crux = reason_for(rules, view, memory, best, played), None
    if reason and reason.is_same_place:
        crux = crux_of(rules, view, memory, reason.explorer, best, played)
    return Slip(
        at,
        round(best.chance - played.chance, DIGITS),
        tuple(map(str, actions)),
        tuple(map(str, legal_part(rules, view, turn))),
        reason,
        crux,
    )


def _better(decisions: Sequence[Decision], first: Slip) -> tuple[str, ...]:
    """What was played up to the first slip, and then what was better, unless luck came first."""
    start, line = decisions[0].view, list[str]()
    for at, view, _memory, actions in decisions:
        if at != len(line) or (len(view.tiles), view.rolls) != (len(start.tiles), start.rolls):
            break
        if at == first.at:
            return (*line, *first.instead)
        line += map(str, actions)
    return tuple(line)
