"""Laying out a plan: moving its wishes about, and seeing them on the board."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.engine.actions import Launch, Place
from games.engine.hexes import Hex
from games.engine.rehearsal import after, imagined
from games.engine.ruleset import Ruleset
from games.engine.state import View
from games.engine.survey import next_explorer
from games.orders.plans import Wish


def moved(
    rules: Ruleset[Any], view: View, wishes: Sequence[Wish], index: int, hex: Hex
) -> list[Wish]:
    """One wish goes to this hex. If others fill it, the last of them takes the place it left."""
    wishes = list(wishes)
    there = [n for n, wish in enumerate(wishes) if wish.target == hex and n != index]
    if there and len(there) >= _room(rules, view, hex):
        wishes[there[-1]] = replace(wishes[there[-1]], target=wishes[index].target)
    wishes[index] = replace(wishes[index], target=hex)
    return wishes


def can_swap(wishes: Sequence[Wish], index: int) -> bool:
    """Whether a wish may change places with the one before it. Ships come after all explorers."""
    return 0 < index < len(wishes) and wishes[index].verb == wishes[index - 1].verb


def swapped(wishes: Sequence[Wish], index: int) -> list[Wish]:
    return [*wishes[: index - 1], wishes[index], wishes[index - 1], *wishes[index + 1 :]]


def laid_out(view: View, wishes: Sequence[Wish]) -> tuple[View, list[str]]:
    """The view with every wish granted, and each wish's piece: an explorer, or ``ship``."""
    assert view.viewer
    own_colour = view.colours[view.viewer - 1][0]
    pieces = []
    for wish in wishes:
        if isinstance(wish, Launch):
            view = replace(view, ships={**view.ships, wish.target: ()})
            pieces.append("ship")
            continue
        name = next_explorer(view, wish.colour or own_colour)
        view = replace(view, explorers={**view.explorers, name: wish.target})
        if wish.value:
            view = replace(view, known_values={**view.known_values, name: wish.value})
        pieces.append(name)
    return view, pieces


def _room(rules: Ruleset[Any], view: View, hex: Hex) -> int:
    """How many more explorers the rules would let onto a hex."""
    state, room = imagined(rules, view), 0
    while onto := [one for one in state.choices if isinstance(one, Place) and one.target == hex]:
        state, room = after(rules, state, onto[0])[0], room + 1
    return room
