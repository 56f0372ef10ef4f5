"""Examples as pictures. What they show is what the engine did, not what was expected of it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext

from games.drawing.board import draw_diagram
from games.engine import pieces
from games.engine.actions import Action, Embark, Move, Sail, Sink, Steer
from games.engine.chance import Chance
from games.engine.hexes import Hex
from games.engine.notation import parse
from games.engine.state import State
from games.rulebook.book import Rulebook
from games.rulebook.example import Example, play
from games.wording.errors import say
from games.wording.pieces import BACKS, COLOURS, roll_name


class Panel(NamedTuple):
    label: str
    diagram: SafeString
    refused: bool = False


class Prop(NamedTuple):
    """A die or a hand tile that matters to an example, but is not on the board."""

    symbols: list[str]
    name: str


class Figure(NamedTuple):
    example: Example
    panels: list[Panel]
    props: list[Prop]
    refusal: str | None


def figure(book: Rulebook, name: str) -> Figure:
    return _figure(book, name, get_language())


def opening_board(book: Rulebook) -> SafeString:
    """The whole board for a full table, before anyone has placed a piece."""
    return _opening_board(book, get_language())


@lru_cache(maxsize=512)
def _figure(book: Rulebook, name: str, language: str) -> Figure:
    example = book.examples[name]
    states, refusal = play(book.ruleset, example)
    deeds = list(zip(states, map(parse, example.actions), strict=False))

    def panel(label: str, state: State, shown: Iterable[tuple[State, Action]]) -> Panel:
        paths = [path for deed in shown if (path := _path(*deed))]
        diagram = draw_diagram(
            book.ruleset.board,
            book.ruleset.view(state, None),
            around=example.scene,
            marks=[origin for origin, target in paths if origin == target],
            arrows=[(origin, target) for origin, target in paths if origin != target],
            label=f"{example.title}: {label}",
        )
        return Panel(label, diagram)

    if refusal is None:
        before = panel(gettext("Before"), states[0], deeds)
        after = panel(gettext("After"), states[-1], [])
        return Figure(example, [before, after], _props(example), None)
    *allowed, attempt = deeds
    panels = [panel(gettext("Allowed"), states[0], allowed)] if allowed else []
    panels.append(panel(gettext("Not allowed"), states[-1], [attempt])._replace(refused=True))
    return Figure(example, panels, _props(example), say(refusal))


def _path(state: State, action: Action) -> tuple[Hex, Hex] | None:
    """From where to where an action goes; the same hex twice if it happens on the spot."""
    match action:
        case Move() | Embark():
            return state.explorers[action.explorer], action.target
        case Sail() | Steer():
            return action.origin, action.target
        case Sink():
            return action.target, action.target
    return None


def _props(example: Example) -> list[Prop]:
    position = example.position
    props = []
    if position.roll:
        dice = [f"die-{word}" for word in position.roll.split()]
        props.append(Prop(dice, gettext("Rolled: %(roll)s") % {"roll": roll_name(position.roll)}))
    for seat, hand in position.hands.items():
        colour = capfirst(COLOURS[pieces.COLOURS[int(seat) - 1]])
        for back in hand:
            name = gettext("%(colour)s holds: %(tile)s") % {"colour": colour, "tile": BACKS[back]}
            props.append(Prop([f"back-{back}"], name))
    return props


@lru_cache(maxsize=64)
def _opening_board(book: Rulebook, language: str) -> SafeString:
    ruleset = book.ruleset
    state = ruleset.start(ruleset.player_counts[-1], (), Chance.repeatable(ruleset).layout())
    label = gettext("The board before play: an island in open sea, and a safe isle at each corner")
    return draw_diagram(ruleset.board, ruleset.view(state, None), label=label)
