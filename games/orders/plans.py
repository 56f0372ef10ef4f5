"""A set-up plan: one wish for each piece still to be placed, in the order of placing."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from games import bots
from games.engine.actions import Launch, Place
from games.engine.hexes import Hex, distance
from games.engine.rehearsal import after
from games.engine.ruleset import Ruleset
from games.engine.state import View

Wish = Place | Launch


def piece_of(wish: Wish) -> str:
    """A wish without its place: ``place 4``, ``place green 4``, ``place`` or ``launch``."""
    return str(wish).rpartition(" ")[0]


def suggest(rules: Ruleset[Any], view: View, rng: Random, level: str = "normal") -> list[Wish]:
    """What a bot would do in the viewer's seat, among rivals like itself.

    `rng` must not be repeatable, or asking again would tell which values were placed.
    """
    rehearsed = _rehearse(rules, view, rng, level)
    return [wish for seen, wish in rehearsed if seen.seat == view.viewer]


def open_places(rules: Ruleset[Any], view: View) -> dict[str, list[Hex]]:
    """Where an explorer (``place``) and a ship (``launch``) may still go."""
    places: dict[str, list[Hex]] = {}
    for seen, wish in _rehearse(rules, view, Random(0), "random"):
        if wish.verb not in places:
            places[wish.verb] = list(dict.fromkeys(option.target for option in _options(seen)))
    return places


def pieces_left(rules: Ruleset[Any], view: View) -> list[str]:
    return sorted(map(piece_of, suggest(rules, view, Random(0), "random")))


def completed(wishes: Sequence[Wish], suggestion: Sequence[Wish]) -> list[Wish]:
    """The wishes for pieces that are still to be placed, and the suggestion for any others."""
    kept, missing = [], list(suggestion)
    for wish in wishes:
        if alike := [other for other in missing if piece_of(other) == piece_of(wish)]:
            missing.remove(alike[0])
            kept.append(wish)
    return sorted([*kept, *missing], key=lambda wish: isinstance(wish, Launch))


def grant(wishes: Sequence[Wish], view: View) -> tuple[Wish, list[Wish]] | None:
    """The action for the first wish whose piece can be placed now, and the wishes after it.

    If its place is taken, the piece goes to the nearest that no later wish wants, and of those to
    one of the same terrain.
    """
    options = _options(view)
    for index, wish in enumerate(wishes):
        if fitting := [option for option in options if piece_of(option) == piece_of(wish)]:
            later = list(wishes[index + 1 :])
            return wish if wish in fitting else _fallback(wish, fitting, later, view), later
    return None


def _fallback(wish: Wish, fitting: list[Wish], later: list[Wish], view: View) -> Wish:
    wanted = {other.target for other in later}
    return min(
        fitting,
        key=lambda option: (
            option.target in wanted,
            distance(option.target, wish.target),
            view.tiles.get(option.target) != view.tiles.get(wish.target),
        ),
    )


def _options(view: View) -> list[Wish]:
    return [action for action in view.legal if isinstance(action, Wish)]


def _rehearse(
    rules: Ruleset[Any], view: View, rng: Random, level: str
) -> Iterator[tuple[View, Wish]]:
    """Bots play out the rest of set-up. Gives what each decider saw, and what it did."""
    state = rules.imagine(view, {}, rng)
    while not state.turn and not state.result:
        seen = rules.view(state, state.seat)
        wish = bots.choose(level, rules, seen, rules.memory(state, state.seat), rng)
        assert isinstance(wish, Wish)
        yield seen, wish
        state, _events = after(rules, state, wish)
