"""Where a seat's pieces can get to in this step, and at what risk, from its view alone."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from games.engine import rehearsal
from games.engine.actions import Action, Allow, Embark, Jump, Land, Move, Pick, Play, Sail, Steer
from games.engine.course import can_be_undone
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.pieces import Explorer, owner
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step, View
from games.engine.survey import explorers_of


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


def routes(rules: Ruleset[Any], view: View) -> list[Route]:
    """Those of every piece, and the landing of everyone on a hex at once."""
    subjects = dict.fromkeys(filter(None, map(_subject_of, view.legal)))
    if not subjects:
        return []
    start = rehearsal.imagined(rules, view)
    found = [route for subject in subjects for route in _routes_of(rules, start, subject)]
    return [*found, *_landings(rules, start)]


def risky_steps(rules: Ruleset[Any], view: View) -> list[Route]:
    """The legal actions that would harm the mover's own. It is cheap enough for every move."""
    if not view.legal or not view.turn:
        return []
    own = {view.explorers[name] for name in explorers_of(view, view.seat)}
    haunts = {creature.hex for creature in view.creatures}
    # Harm comes only where a creature meets an explorer, so few actions need be tried.
    suspects = [
        action
        for action in view.legal
        if not haunts.isdisjoint(hexes := _hexes_of(view, action)) and not own.isdisjoint(hexes)
    ]
    if not suspects:
        return []
    start = rehearsal.imagined(rules, view)
    tried = (_extend(rules, start, Route(()), action)[1] for action in suspects)
    return [route for route in tried if any(_harm(route))]


def _hexes_of(view: View, action: Action) -> tuple[Hex, ...]:
    """Where pieces would meet or part."""
    # Not a `match`, whose class patterns cost several times as much.
    if isinstance(action, (Move, Embark)):
        return view.explorers[action.explorer], action.target
    if isinstance(action, (Sail, Steer)):
        return action.origin, action.target
    if isinstance(action, (Jump, Land, Pick)):
        return (view.explorers[action.explorer],)
    return ()


def _landings(rules: Ruleset[Any], start: State) -> Iterator[Route]:
    """Only where all can land, since otherwise there is a choice to make."""
    parties = defaultdict(list)
    for action in start.choices:
        if isinstance(action, Land):
            parties[start.explorers[action.explorer]].append(action)
    for party in parties.values():
        state, route = start, Route(())
        for action in party:
            if action in state.choices and not any(_harm(route)):
                state, route = _extend(rules, state, route, action)
        if len(route.actions) == len(party) > 1:
            yield route


def _routes_of(rules: Ruleset[Any], start: State, subject: str) -> list[Route]:
    """The best way to each place: a harmless one if there is any, and then the shortest."""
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
    actions, is_final = (*route.actions, action), not can_be_undone(state, after)
    harms = map(rehearsal.harm_in, _outcomes(rules, after, events))
    ways = (Route(actions, own(lost), own(tipped), is_final) for lost, tipped in harms)
    return after, min(ways, key=_harm)


def _outcomes(rules: Ruleset[Any], state: State, events: Events) -> Iterator[Events]:
    """How an action can end. A warning counts on the mover's picks, but on nobody's defence."""
    answers: list[Action]
    if state.step is Step.DEFEND:
        answers = [Allow()]
    elif state.step is Step.PICK:
        # One swimmer of each seat stands for the rest.
        picks = (choice for choice in state.choices if isinstance(choice, Pick))
        answers = list({owner(pick.explorer, state.players): pick for pick in picks}.values())
    else:
        yield events
        return
    for answer in answers:
        after, more = rehearsal.after(rules, state, answer)
        yield from _outcomes(rules, after, events + more)
