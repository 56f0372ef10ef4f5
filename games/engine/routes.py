"""Everywhere that one piece can get to in this step, worked out from a seat's view alone."""

from typing import Any, NamedTuple

from games.engine import rehearsal
from games.engine.actions import Action, Embark, Jump, Land, Move, Play, Sail, Steer
from games.engine.course import can_be_undone
from games.engine.pieces import Explorer, owner
from games.engine.ruleset import Ruleset
from games.engine.state import State, View


class Route(NamedTuple):
    actions: tuple[Action, ...]
    lost: tuple[Explorer, ...] = ()
    """The mover's own explorers who would not survive it."""
    tipped: tuple[Explorer, ...] = ()
    """Those of its own who would lose their ship."""
    is_final: bool = False
    """It could not be undone."""


def _subject_of(action: Action, *, after: bool = False) -> str | None:
    """Names the piece that an action moves, as the notation that a target hex would complete."""
    match action:
        case Move(explorer) | Embark(explorer) | Jump(explorer) | Land(explorer):
            return f"move {explorer}"
        case Sail(origin, target):
            return f"sail {target if after else origin}"
        case Steer(creature, origin, target):
            return f"steer {creature} {target if after else origin}"
        case Play(back, str(origin)):
            return f"play {back} {origin}"
        case _:
            return None


def routes(rules: Ruleset[Any], view: View, subject: str) -> list[Route]:
    """The best way to each place: a harmless one if there is any, and then the shortest."""
    if not view.legal:
        return []
    start = rehearsal.imagined(rules, view)
    best: dict[tuple[str, str | None], Route] = {}
    frontier = [(start, subject, Route(()))]
    seen = set()
    while frontier:
        state, piece, so_far = frontier.pop(0)
        for action in (choice for choice in state.choices if _subject_of(choice) == piece):
            after, route = _extend(rules, state, so_far, action)
            place = (action.verb, getattr(action, "target", None))
            if place not in best or _harm(route) < _harm(best[place]):
                best[place] = route
            goes_on = after.step is state.step and not route.is_final and not any(_harm(route))
            if goes_on and (place, after.spent) not in seen:
                seen.add((place, after.spent))
                frontier.append((after, _subject_of(action, after=True) or "", route))
    return list(best.values())


def _harm(route: Route) -> tuple[int, int]:
    return len(route.lost), len(route.tipped)


def _extend(rules: Ruleset[Any], state: State, route: Route, action: Action) -> tuple[State, Route]:
    def own(names: list[Explorer]) -> tuple[Explorer, ...]:
        return tuple(name for name in names if owner(name, state.players) == state.seat)

    after, events = rehearsal.after(rules, state, action)
    # A warning must not count on somebody else's defence.
    lost, tipped = rehearsal.harm_in(events + rehearsal.undefended(rules, after))
    is_final = not can_be_undone(state, after)
    return after, Route((*route.actions, action), own(lost), own(tipped), is_final)
