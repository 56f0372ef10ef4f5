"""Laying out a plan: moving its wishes about, and seeing them on the board."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.advice.plans import Wish
from games.engine.actions import Launch, Place
from games.engine.hexes import Hex
from games.engine.pieces import COLOUR_OF
from games.engine.rehearsal import after, imagined
from games.engine.ruleset import Ruleset
from games.engine.state import View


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
    explorers, ships, values = dict(view.explorers), dict(view.ships), dict(view.known_values)
    pieces = []
    for wish in wishes:
        if isinstance(wish, Launch):
            ships[wish.target] = ()
            pieces.append("ship")
            continue
        colour = wish.colour or view.colours[view.viewer - 1][0]
        name = f"{colour}{1 + sum(COLOUR_OF[other] == colour for other in explorers)}"
        explorers[name] = wish.target
        if wish.value:
            values[name] = wish.value
        pieces.append(name)
    return replace(view, explorers=explorers, ships=ships, known_values=values), pieces


def _room(rules: Ruleset[Any], view: View, hex: Hex) -> int:
    """How many more explorers the rules would let onto a hex."""
    state, room = imagined(rules, view), 0
    while onto := [one for one in state.choices if isinstance(one, Place) and one.target == hex]:
        state, room = after(rules, state, onto[0])[0], room + 1
    return room
