"""Frames: out-of-band htmx swaps that take a page from one row of the log to a later one."""

from collections.abc import Iterable, Mapping

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.drawing import draw_spot, spots
from games.engine.pieces import Seat
from games.screen.cues import pack_cues
from games.screen.panels import Curtain, Sitter, panels
from games.screen.shared_device import next_holder, viewer_at
from games.services.access import Visit
from games.services.snapshots import RECENT_ENTRIES, Entry, Snapshot
from games.wording.narration import narrate


class Screen:
    """What one visitor's page shows at one row of the log."""

    def __init__(self, visit: Visit, snapshot: Snapshot) -> None:
        self.seq = snapshot.seq
        viewer, course = viewer_at(visit, snapshot), snapshot.course
        self.view = snapshot.view(viewer)
        self.names = names_at(visit)
        self.spots = spots(self.view)
        self.may_undo = course.may_undo(viewer)
        self.panels = panels(self.view, self.names, halt=course.halt, may_undo=self.may_undo)
        self.panels["curtain"] = self._curtain(next_holder(visit, snapshot))
        for n, seat in enumerate(visit.seats, start=1):
            self.panels[f"sitter-{n}"] = Sitter(n, self.names[n], bool(seat.bot), n == viewer)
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
                *(draw_spot(s, oob=True) for key, s in self.spots.items() if s != shown.spots[key]),
                *(panel.draw() for key, panel in self.panels.items() if panel != shown.panels[key]),
            ]
            if lines := draw_log(entries, self.names):
                parts.append(_swap("ol", "log", contents=lines, how="beforeend"))
        if notice is not None:
            parts.append(_swap("p", "notice", contents=format_html("{}", notice), how="innerHTML"))
        return "".join(parts)

    def log(self) -> SafeString:
        return draw_log(self._snapshot.entries_after(0, self.view.viewer), self.names)


def names_at(visit: Visit) -> dict[Seat, str]:
    return {seat.number: seat.name for seat in visit.seats if seat.number}


def draw_log(entries: Iterable[Entry], names: Mapping[Seat, str]) -> SafeString:
    items = (
        format_html('<li class="{1}">{0}</li>' if line.tone else "<li>{0}</li>", *line)
        for entry in entries
        for line in narrate(entry.events, entry.seat, names)
    )
    return SafeString("".join(items))


def _swap(tag: str, id: str, attributes: str = "", contents: str = "", how: str = "true") -> str:
    return f'<{tag} id="{id}"{attributes} hx-swap-oob="{how}">{contents}</{tag}>'
