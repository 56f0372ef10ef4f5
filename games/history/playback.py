"""A replay as parts of a page. Its playback tells the browser at which rows each part changes."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.core.snapshots import Entry, Snapshot
from games.drawing.pieces import draw_spot
from games.drawing.spot import Spot, face_up, spots
from games.engine.events import TileKept
from games.engine.pieces import Seat
from games.history.every_row import Snapshots
from games.history.viewpoints import Viewpoint
from games.screen.panels import Panel, panels
from games.wording.narration import Line, narrate
from games.wording.pieces import BACKS

Names = Mapping[Seat, str]


class Holdings(NamedTuple):
    """What a replay adds to a seat's row: the hand if it can be seen, and the final score."""

    seat: Seat
    backs: tuple[str, ...]
    score: int | None
    has_won: bool

    def draw(self) -> SafeString:
        tiles = [(back, BACKS[back]) for back in self.backs]
        html = render_to_string("history/holdings.html", {**self._asdict(), "tiles": tiles})
        return SafeString(html.strip())


class Caption(NamedTuple):
    lines: tuple[Line, ...]

    def draw(self) -> SafeString:
        sentences = format_html_join(" ", "{}", ((line.text,) for line in self.lines))
        return format_html('<span id="caption">{}</span>', sentences)


Part = Spot | Panel | Holdings | Caption


def parts_at(snapshot: Snapshot, viewpoint: Viewpoint, names: Names) -> dict[str, Part]:
    """By the id of the element that each one draws."""
    view, hands, backs = viewpoint.sight(snapshot)
    # As for a spectator, since nobody is asked to do anything here.
    around = panels(replace(view, viewer=None), names, halt=snapshot.course.halt)
    found: dict[str, Part] = {
        **face_up(spots(view), backs),
        "bar": around["bar"],
        "dice": around["dice"],
        "caption": Caption(tuple(lines_of(viewpoint.entry(snapshot), names))),
    }
    for seat in view.seats:
        found[f"tally-{seat}"] = around[f"tally-{seat}"]
        found[f"held-{seat}"] = around[f"held-{seat}"]
        found[f"holdings-{seat}"] = Holdings(
            seat,
            tuple(hands.get(seat, ())),
            view.result.scores[seat - 1] if view.result else None,
            has_won=bool(view.result and seat in view.result.winners),
        )
    return found


def draw(part: Part) -> SafeString:
    return draw_spot(part) if isinstance(part, Spot) else part.draw()


def lines_of(entry: Entry, names: Names) -> list[Line]:
    """The written log, which here may show a kept tile to others than its keeper."""
    lines = []
    for event in entry.events:
        if isinstance(event, TileKept) and event.back:
            text = _("{name} keeps the tile: {back}.")
            lines.append(Line(text.format(name=names[event.seat], back=BACKS[event.back])))
        else:
            lines += narrate([event], entry.seat, names)
    return lines


def turn_starts(rows: Snapshots) -> list[int]:
    """The row at which the set-up and each turn began, and the last row."""
    starts = {snapshot.state.turn: snapshot.seq for snapshot in reversed(rows)}
    return sorted({*starts.values(), rows[-1].seq})


def playback_of(rows: Snapshots, viewpoint: Viewpoint, names: Names) -> dict[str, Any]:
    """`tracks` has, for each element, pairs of a row and the drawing that it shows from then."""
    numbers: dict[Part, int] = {}
    tracks: dict[str, list[tuple[int, int]]] = defaultdict(list)
    shown: dict[str, Part] = {}
    for snapshot in rows:
        parts = parts_at(snapshot, viewpoint, names)
        for id, part in parts.items():
            if part != shown.get(id):
                tracks[id].append((snapshot.seq, numbers.setdefault(part, len(numbers))))
        shown = parts
    return {"drawings": [draw(part) for part in numbers], "tracks": tracks}
