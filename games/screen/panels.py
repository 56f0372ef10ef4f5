"""The parts of a board page around the board. Each is a value, so equal ones are never resent."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape
from typing import Any, ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from msgspec import Struct
from msgspec.structs import asdict

from games.engine.actions import Undo
from games.engine.course import PAUSED
from games.engine.pieces import Explorer, Seat, owner
from games.engine.state import Step, View
from games.screen.choices import pack
from games.wording import steps
from games.wording.pieces import BACKS, TERRAINS, roll_name


class Panel(Struct, frozen=True, cache_hash=True):
    template: ClassVar[str]

    def context(self) -> dict[str, Any]:
        return asdict(self)

    def draw(self) -> SafeString:
        return _draw(self, get_language())


@lru_cache(maxsize=4096)
def _draw(panel: Panel, language: str) -> SafeString:
    """Cached, so what all seats share is rendered once. Line breaks would only cost bytes."""
    html = render_to_string(f"screen/{panel.template}.html", panel.context())
    return SafeString(re.sub(r"\n\s*", "", html))


class Bar(Panel, frozen=True):
    template = "bar"

    step: str
    seat: Seat
    name: str
    colour: str
    is_mine: bool
    prompt: str
    is_paused: bool


class Curtain(Panel, frozen=True):
    template = "curtain"

    seat: Seat | None = None
    name: str = ""
    colour: str = ""
    query: str = ""
    """With which that seat takes up the device."""


class Sitter(Panel, frozen=True):
    template = "sitter"

    seat: Seat
    name: str
    is_bot: bool
    is_viewer: bool


class Points(Panel, frozen=True):
    template = "points"

    points: int
    focus: str | None


class Dice(Panel, frozen=True):
    template = "dice"

    face: str
    rolls: int
    """Makes a roll that repeats the last one a change all the same."""

    def context(self) -> dict[str, Any]:
        return {"face": self.face, "label": self.face and roll_name(self.face)}


class Tally(Panel, frozen=True):
    template = "tally"

    seat: Seat
    in_play: int
    safe: int
    lost: int
    has_resigned: bool


class Held(Panel, frozen=True):
    template = "held"

    seat: Seat
    tiles: tuple[tuple[str, int], ...]
    """How many of each terrain."""

    def context(self) -> dict[str, Any]:
        tiles = [(terrain, TERRAINS[terrain], count) for terrain, count in self.tiles]
        return {"seat": self.seat, "tiles": tiles}


class Hand(Panel, frozen=True):
    template = "hand"

    tiles: tuple[tuple[str, int], ...]
    """How many of each back."""

    def context(self) -> dict[str, Any]:
        return {"tiles": [(back, BACKS[back], count) for back, count in self.tiles]}


class Choices(Panel, frozen=True):
    packed: str
    reserve: str
    """How many of each value are left to place: ``red 1 1 4,green 2``."""

    def draw(self) -> SafeString:
        """Without a template: it is new at nearly every move, and has no words."""
        reserve = self.reserve and f' data-reserve="{escape(self.reserve)}"'
        return SafeString(
            f'<data id="choices" value="{escape(self.packed)}"{reserve} hx-swap-oob="true"></data>'
        )


class Standing(Struct, frozen=True):
    name: str
    colour: str
    score: int
    has_won: bool
    has_resigned: bool
    saved: tuple[tuple[Explorer, int | None], ...]
    lost: tuple[tuple[Explorer, int | None], ...]


class Ending(Panel, frozen=True):
    template = "ending"

    standings: tuple[Standing, ...]
    winners: tuple[str, ...]
    viewer_won: bool


def panels(
    view: View, names: Mapping[Seat, str], *, halt: str | None = None, may_undo: bool = False
) -> dict[str, Panel]:
    """All that follow from a view, by the id of the element that each one draws."""
    return public_panels(view, names, halt) | own_panels(view, names, halt, may_undo=may_undo)


def own_panels(
    view: View, names: Mapping[Seat, str], halt: str | None, *, may_undo: bool
) -> dict[str, Panel]:
    """Those that are not as a spectator sees them."""
    found: dict[str, Panel] = {}
    if view.viewer == view.seat:
        left = (" ".join(map(str, [colour, *values])) for colour, values in view.reserve.items())
        legal = (*view.legal, Undo()) if may_undo else view.legal
        found["bar"] = _bar(view, names, halt)
        found["choices"] = Choices(pack(legal), ",".join(left) if legal else "")
    if view.hand:
        found["hand"] = Hand(_counted(tile.back for tile in view.hand))
    if view.result:
        found["ending"] = _ending(view, names)
    return found


def public_panels(view: View, names: Mapping[Seat, str], halt: str | None) -> dict[str, Panel]:
    found: dict[str, Panel] = {
        "bar": _bar(view, names, halt),
        "points": Points(0 if halt else view.points, view.focus),
        "dice": Dice(view.roll.face if view.roll else "", view.rolls),
        "hand": Hand(()),
        "choices": Choices("", ""),
        "ending": Ending((), (), viewer_won=False),
    }
    pieces = (tuple(view.explorers), tuple(view.safe), view.lost)
    return found | _of_seats(view.players, pieces, tuple(view.held.items()), view.resigned)


@lru_cache(maxsize=512)
def _of_seats(
    players: int,
    pieces: tuple[tuple[Explorer, ...], ...],
    held: tuple[tuple[Seat, tuple[str, ...]], ...],
    resigned: frozenset[Seat],
) -> dict[str, Panel]:
    """Cached, since most moves change none of it."""
    in_play, safe, lost = (Counter(owner(one, players) for one in group) for group in pieces)
    hands = dict(held)
    found: dict[str, Panel] = {}
    for n in range(1, players + 1):
        found[f"tally-{n}"] = Tally(n, in_play[n], safe[n], lost[n], n in resigned)
        found[f"held-{n}"] = Held(n, _counted(hands.get(n, ())))
    return found


def _counted(kinds: Iterable[str]) -> tuple[tuple[str, int], ...]:
    listed = list(kinds)
    return tuple((kind, listed.count(kind)) for kind in dict.fromkeys(listed))


def _bar(view: View, names: Mapping[Seat, str], halt: str | None) -> Bar:
    is_paused = halt == PAUSED
    return Bar(
        step=(Step.OVER if halt and not is_paused else view.step).value,
        seat=view.seat,
        name=names[view.seat],
        colour=view.colours[view.seat - 1][0],
        is_mine=view.seat == view.viewer and not (view.result or halt),
        prompt=steps.prompt(view, halt),
        is_paused=is_paused,
    )


def _ending(view: View, names: Mapping[Seat, str]) -> Ending:
    result = view.result
    assert result is not None

    def turned_up(group: Iterable[Explorer], seat: Seat) -> tuple[tuple[Explorer, int | None], ...]:
        own = (explorer for explorer in group if owner(explorer, view.players) == seat)
        return tuple((explorer, view.known_values.get(explorer)) for explorer in own)

    standings = [
        Standing(
            names[seat],
            view.colours[seat - 1][0],
            result.scores[seat - 1],
            has_won=seat in result.winners,
            has_resigned=seat in view.resigned,
            saved=turned_up(view.safe, seat),
            lost=turned_up([*view.lost, *view.explorers], seat),
        )
        for seat in view.seats
    ]
    standings.sort(key=lambda standing: (standing.has_resigned, -standing.score))
    winners = tuple(names[seat] for seat in result.winners)
    return Ending(tuple(standings), winners, viewer_won=view.viewer in result.winners)
