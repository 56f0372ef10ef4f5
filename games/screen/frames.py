"""Frames: out-of-band htmx swaps that take a page from one row of the log to a later one."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.drawing import Spot, draw_spot, spots
from games.engine.actions import Undo
from games.engine.pieces import Seat
from games.screen.cues import pack_cues
from games.screen.panels import Curtain, Panel, Sitter, own_panels, public_panels
from games.screen.shared_device import next_holder, viewer_at
from games.services.access import Visit
from games.services.snapshots import RECENT_ENTRIES, Entry, Snapshot
from games.wording.actions import describe_action
from games.wording.narration import narrate

Part = TypeVar("Part")


class _Public(NamedTuple):
    spots: Mapping[str, Spot]
    panels: dict[str, Panel]


@lru_cache(maxsize=128)
def _public(snapshot: Snapshot, sitters: tuple[tuple[str, bool], ...], language: str) -> _Public:
    """What a spectator sees, worked out once for all the seats."""
    view, seated = snapshot.view(None), dict(enumerate(sitters, start=1))
    found = public_panels(view, {n: name for n, (name, _) in seated.items()}, snapshot.course.halt)
    found |= {f"sitter-{n}": Sitter(n, *sitter, is_viewer=False) for n, sitter in seated.items()}
    return _Public(spots(view), found)


class Screen:
    """What one visitor's page shows at one row of the log."""

    def __init__(self, visit: Visit, snapshot: Snapshot) -> None:
        self.seq = snapshot.seq
        viewer, course = viewer_at(visit, snapshot), snapshot.course
        self.view = snapshot.view(viewer)
        self.names = names_at(visit)
        self.may_undo = course.may_undo(viewer)
        sitters = tuple((name, bool(visit.seats[n - 1].bot)) for n, name in self.names.items())
        public = _public(snapshot, sitters, get_language())
        self.spots = spots(self.view) if self.view.known_values else public.spots
        own = own_panels(self.view, self.names, course.halt, may_undo=self.may_undo)
        self.panels = public.panels | own | {"curtain": self._curtain(next_holder(visit, snapshot))}
        if viewer:
            self.panels[f"sitter-{viewer}"] = Sitter(viewer, *sitters[viewer - 1], is_viewer=True)
        self._snapshot = snapshot

    def _curtain(self, seat: Seat | None) -> Curtain:
        if seat is None:
            return Curtain()
        return Curtain(seat, self.names[seat], self.view.colours[seat - 1][0])

    def frame(self, shown: "Screen | None" = None, notice: str | None = None) -> str:
        """What differs from `shown`, or everything if that is unknown or too far behind.

        The first element says which row the page must be at for the rest to make sense. A
        `notice`, even an empty one, makes this the answer to a move.
        """
        if shown is None or not 0 <= self.seq - shown.seq <= RECENT_ENTRIES:
            parts = [
                _swap("i", "seq", f' data-seq="{self.seq}"'),
                *(draw_spot(spot, oob=True) for spot in self.spots.values()),
                *(panel.draw() for panel in self.panels.values()),
                _swap("ol", "log", contents=self.log(), how="innerHTML"),
            ]
        else:
            entries = self._snapshot.entries_after(shown.seq, self.view.viewer)
            header = f' data-seq="{self.seq}" data-from="{shown.seq}"'
            if cues := pack_cues(event for entry in entries for event in entry.events):
                header += f' data-cues="{cues}"'
            parts = [
                _swap("i", "seq", header),
                *(draw_spot(spot, oob=True) for spot in _changed(self.spots, shown.spots)),
                *(panel.draw() for panel in _changed(self.panels, shown.panels)),
            ]
            if lines := draw_log(entries, self.names):
                parts.append(_swap("ol", "log", contents=lines, how="beforeend"))
        if notice is not None:
            parts.append(_swap("p", "notice", contents=format_html("{}", notice), how="innerHTML"))
        return "".join(parts)

    def plain_actions(self) -> list[tuple[str, str]]:
        """What the viewer may do, in notation and in words."""
        actions = [*self.view.legal, *([Undo()] if self.may_undo else [])]
        return [(str(action), describe_action(action)) for action in actions]

    def log(self) -> SafeString:
        return draw_log(self._snapshot.entries_after(0, self.view.viewer), self.names)


def _changed(new: Mapping[str, Part], old: Mapping[str, Part]) -> list[Part]:
    return [part for key, part in new.items() if part is not old[key] and part != old[key]]


def names_at(visit: Visit) -> dict[Seat, str]:
    return {seat.number: seat.name for seat in visit.seats if seat.number}


def draw_log(entries: Iterable[Entry], names: Mapping[Seat, str]) -> SafeString:
    named, language = tuple(names.items()), get_language()
    return SafeString("".join(_draw_entry(entry, named, language) for entry in entries))


@lru_cache(maxsize=512)
def _draw_entry(entry: Entry, names: tuple[tuple[Seat, str], ...], language: str) -> str:
    return "".join(
        format_html('<li class="{1}">{0}</li>' if line.tone else "<li>{0}</li>", *line)
        for line in narrate(entry.events, entry.seat, dict(names))
    )


def _swap(tag: str, id: str, attributes: str = "", contents: str = "", how: str = "true") -> str:
    return f'<{tag} id="{id}"{attributes} hx-swap-oob="{how}">{contents}</{tag}>'
