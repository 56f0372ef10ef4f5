"""The panels of a board page, and what each takes from a view."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.engine.course import PAUSED
from games.engine.pieces import COLOURS as SEAT_COLOURS
from games.engine.pieces import Explorer, Seat, owner
from games.engine.state import Step, View
from games.screen.ending import Ending, ending_of
from games.screen.panel import Panel
from games.wording import steps
from games.wording.narration import Line
from games.wording.pieces import BACKS, COLOURS, TERRAINS, roll_name


class Who(Panel, frozen=True):
    template = "who"

    name: str = ""
    is_mine: bool = False
    is_over: bool = False
    is_paused: bool = False


class Prompt(Panel, frozen=True):
    template = "prompt"

    text: str


class Bar(Panel, frozen=True):
    """It changes at nearly every move, so a frame carries only its words. Its facts do the rest."""

    template = "bar"

    step: str
    seat: Seat
    points: int
    who: Who
    prompt: Prompt

    def context(self) -> dict[str, Any]:
        words = {"who": self.who.draw(), "prompt": self.prompt.draw()}
        return super().context() | words | {"is_mine": self.who.is_mine, "colours": SEAT_COLOURS}

    def draw_after(self, shown: Panel, language: str) -> str:
        assert isinstance(shown, Bar)
        pairs = (self.who, shown.who), (self.prompt, shown.prompt)
        return "".join([now.draw_after(was, language) for now, was in pairs if now != was])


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


class Dice(Panel, frozen=True):
    template = "dice"

    face: str = ""
    colour: str = ""
    """Its roller's."""

    def context(self) -> dict[str, Any]:
        return {
            "face": self.face,
            "colour": self.colour,
            "label": self.face and roll_name(self.face),
        }


class Tally(Panel, frozen=True):
    template = "tally"

    seat: Seat
    in_play: int
    safe: int
    lost: int
    has_resigned: bool
    treasure: tuple[int, int, int] | None = None
    """What those in play, the safe and the lost are worth, for a seat that may know."""


class Befell(Panel, frozen=True):
    """The recap or, while there is none, which colours are the viewer's."""

    template = "befell"

    colours: tuple[str, ...] = ()
    own: tuple[Line, ...] = ()
    totals: str = ""
    others: tuple[Line, ...] = ()

    def context(self) -> dict[str, Any]:
        names = get_text_list([str(COLOURS[colour]) for colour in self.colours], _("and"))
        return super().context() | {"names": names}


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


def panels(view: View, names: Mapping[Seat, str], *, halt: str | None = None) -> dict[str, Panel]:
    """All that follow from a view, by the id of the element that each one draws."""
    return public_panels(view, names, halt) | own_panels(view, names, halt)


def own_panels(view: View, names: Mapping[Seat, str], halt: str | None) -> dict[str, Panel]:
    """Those that are not as a spectator sees them."""
    found: dict[str, Panel] = {}
    if view.viewer == view.seat:
        found["bar"] = _bar(view, names, halt)
    if view.viewer and view.known_values and not view.result:
        found[f"tally-{view.viewer}"] = _tally_with_treasure(view, view.viewer)
    if view.hand:
        found["hand"] = Hand(_counted(tile.back for tile in view.hand))
    if view.result:
        found["ending"] = ending_of(view, names)
    return found


def public_panels(view: View, names: Mapping[Seat, str], halt: str | None) -> dict[str, Panel]:
    found: dict[str, Panel] = {
        "bar": _bar(view, names, halt),
        "dice": _dice(view),
        "hand": Hand(()),
        "ending": Ending(),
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


def _tally_with_treasure(view: View, seat: Seat) -> Tally:
    in_play, safe, lost = (
        [view.known_values.get(one, 0) for one in group if owner(one, view.players) == seat]
        for group in (view.explorers, view.safe, view.lost)
    )
    treasure = sum(in_play), sum(safe), sum(lost)
    return Tally(seat, len(in_play), len(safe), len(lost), seat in view.resigned, treasure)


def _dice(view: View) -> Dice:
    """They are put away with the turn, or they would seem to be the next player's."""
    if view.roll and view.step in (Step.CREATURE, Step.DEFEND):
        return Dice(view.roll.face, view.colours[view.active - 1][0])
    return Dice()


def _counted(kinds: Iterable[str]) -> tuple[tuple[str, int], ...]:
    listed = list(kinds)
    return tuple((kind, listed.count(kind)) for kind in dict.fromkeys(listed))


def _bar(view: View, names: Mapping[Seat, str], halt: str | None) -> Bar:
    is_paused = halt == PAUSED
    step = Step.OVER if halt and not is_paused else view.step
    who = Who(names[view.seat], view.seat == view.viewer)
    if step is Step.OVER or is_paused:
        who = Who(is_over=step is Step.OVER, is_paused=is_paused)
    points = 0 if halt or view.interrupted else view.points
    return Bar(step.value, view.seat, points, who, Prompt(steps.prompt(view, halt)))
