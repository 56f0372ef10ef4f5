"""Frames: out-of-band htmx swaps that take a page from one row of the log to a later one."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django_stubs_ext import StrOrPromise
from msgspec import Struct

from games.core.access import Visit
from games.core.shared_device import Hold, next_holder, viewer_at
from games.core.snapshots import RECENT_ENTRIES, Entry, Snapshot
from games.drawing.pieces import draw_spot
from games.drawing.spot import Spot, changed_spots, spots
from games.engine.actions import Undo
from games.engine.pieces import Seat
from games.engine.state import View
from games.screen.cues import pack_cues
from games.screen.panels import Curtain, Panel, Sitter, own_panels, public_panels
from games.wording.actions import describe_action
from games.wording.narration import narrate

Names = tuple[tuple[Seat, str], ...]


class _Seating(NamedTuple):
    """What a screen takes from its visit, and all visitors have in common."""

    names: Names
    bots: frozenset[Seat]
    language: str


class _Public(Struct, frozen=True, eq=False):
    view: View
    panels: dict[str, Panel]


@lru_cache(maxsize=128)
def _public(snapshot: Snapshot, seating: _Seating) -> _Public:
    """What a spectator sees, worked out once for all the seats."""
    view = snapshot.view(None)
    found = public_panels(view, dict(seating.names), snapshot.course.halt)
    return _Public(view, found | _sitters(seating))


@lru_cache(maxsize=512)
def _sitters(seating: _Seating) -> dict[str, Panel]:
    return {
        f"sitter-{seat}": Sitter(seat, name, seat in seating.bots, is_viewer=False)
        for seat, name in seating.names
    }


class Screen:
    """What one visitor's page shows at one row of the log."""

    def __init__(self, visit: Visit, snapshot: Snapshot, earlier: "Screen | None" = None) -> None:
        """An `earlier` screen of the same page only saves work."""
        self.visit, self.snapshot, self.seq = visit, snapshot, snapshot.seq
        self._seating: _Seating = (
            earlier._seating if earlier and earlier.visit is visit else _seating_at(visit)
        )
        self._public = _public(snapshot, self._seating)
        viewer, course = viewer_at(visit, snapshot), snapshot.course
        self.view = snapshot.view(viewer)
        self.names = dict(self._seating.names)
        self.may_undo = course.may_undo(viewer)
        own = own_panels(self.view, self.names, course.halt, may_undo=self.may_undo)
        own["curtain"] = self._curtain(next_holder(visit, snapshot))
        if viewer:
            is_bot = viewer in self._seating.bots
            own[f"sitter-{viewer}"] = Sitter(viewer, self.names[viewer], is_bot, is_viewer=True)
        self.panels = self._public.panels | own

    def _curtain(self, seat: Seat | None) -> Curtain:
        if seat is None:
            return Curtain()
        colour = self.view.colours[seat - 1][0]
        return Curtain(seat, self.names[seat], colour, str(Hold(seat, self.seq)))

    def frame(self, shown: "Screen | None" = None, banner: StrOrPromise | None = None) -> str:
        """What differs from `shown`, or everything if that is unknown or too far behind.

        The first element says which row the page must be at for the rest to make sense. A
        `banner`, even an empty one, makes this the answer to a move.
        """
        if shown is None or not 0 <= self.seq - shown.seq <= RECENT_ENTRIES:
            return self._everything() + draw_banner(banner)
        return self._changes(shown) + draw_banner(banner)

    def _everything(self) -> str:
        return "".join(
            [
                _swap("i", "seq", f' data-seq="{self.seq}"'),
                _draw_spots(spots(self.view).values()),
                *(panel.draw() for panel in self.panels.values()),
                _swap("ol", "log", contents=self.log(), how="innerHTML"),
            ]
        )

    def _changes(self, shown: "Screen") -> str:
        entries = tuple(self.snapshot.entries_after(shown.seq, self.view.viewer))
        cues, lines = _draw_news(entries, self._seating)
        if self.view.known_values or shown.view.known_values:
            board = _draw_spots(changed_spots(shown.view, self.view))
        else:
            board = _draw_public_changes(shown._public, self._public)
        panels = [panel.draw() for key, panel in self.panels.items() if panel != shown.panels[key]]
        header = _swap("i", "seq", f' data-seq="{self.seq}" data-from="{shown.seq}"{cues}')
        if self.view.viewer != shown.view.viewer:
            lines = self._log_again(shown.seq) + lines
        return "".join([header, board, *panels, lines])

    def _log_again(self, until: int) -> str:
        """A shared device has changed viewer, and the lines that it has were told to the last."""
        entries = self.snapshot.entries_after(0, self.view.viewer)
        lines = draw_log((entry for entry in entries if entry.seq <= until), self.names)
        return _swap("ol", "log", contents=lines, how="innerHTML")

    def plain_actions(self) -> list[tuple[str, str]]:
        """What the viewer may do, in notation and in words."""
        actions = [*self.view.legal, *([Undo()] if self.may_undo else [])]
        return [(str(action), describe_action(action)) for action in actions]

    def log(self) -> SafeString:
        return draw_log(self.snapshot.entries_after(0, self.view.viewer), self.names)


def _seating_at(visit: Visit) -> _Seating:
    bots = frozenset(seat.number for seat in visit.seats if seat.number and seat.bot)
    return _Seating(tuple(names_at(visit).items()), bots, get_language() or "")


def names_at(visit: Visit) -> dict[Seat, str]:
    return {seat.number: seat.name for seat in visit.seats if seat.number}


def draw_log(entries: Iterable[Entry], names: Mapping[Seat, str]) -> SafeString:
    lines = (line for entry in entries for line in narrate(entry.events, entry.seat, names))
    return SafeString(
        "".join(
            f'<li class="{tone}">{escape(text)}</li>' if tone else f"<li>{escape(text)}</li>"
            for text, tone in lines
        )
    )


def draw_banner(banner: StrOrPromise | None) -> str:
    if banner is None:
        return ""
    return _swap("p", "banner", contents=escape(str(banner)), how="innerHTML")


@lru_cache(maxsize=128)
def _draw_news(entries: tuple[Entry, ...], seating: _Seating) -> tuple[str, str]:
    """The cues, as an attribute, and the log's new lines. Most seats see the same entries."""
    cues = pack_cues(event for entry in entries for event in entry.events)
    lines = draw_log(entries, dict(seating.names))
    return (
        cues and f' data-cues="{cues}"',
        lines and _swap("ol", "log", contents=lines, how="beforeend"),
    )


@lru_cache(maxsize=128)
def _draw_public_changes(before: _Public, after: _Public) -> str:
    return _draw_spots(changed_spots(before.view, after.view))


def _draw_spots(drawn: Iterable[Spot]) -> str:
    return "".join([draw_spot(spot, oob=True) for spot in drawn])


def _swap(tag: str, id: str, attributes: str = "", contents: str = "", how: str = "true") -> str:
    return f'<{tag} id="{id}"{attributes} hx-swap-oob="{how}">{contents}</{tag}>'
