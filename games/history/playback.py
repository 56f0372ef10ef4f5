"""A replay as parts of a page. Its playback tells the browser at which rows each part changes."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from msgspec import to_builtins
from msgspec.structs import replace

from games.core.roster import Roster
from games.core.snapshots import Snapshot
from games.drawing.figures import Figure, figures
from games.drawing.spot import Scene
from games.engine.pieces import Seat
from games.history.every_row import Snapshots
from games.history.viewpoints import Viewpoint
from games.screen.cues import Row, rows_of
from games.screen.log import log_lines
from games.screen.panel import Panel
from games.screen.panels import Sitter, panels
from games.wording.pieces import BACKS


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
    html: str

    def draw(self) -> SafeString:
        return SafeString(f'<span id="caption">{self.html}</span>')


Part = Panel | Holdings | Caption


def scene_at(snapshot: Snapshot, viewpoint: Viewpoint) -> Scene:
    view, _hands, backs = viewpoint.sight(snapshot)
    return Scene(view, snapshot.cast, backs)


def caption_at(snapshot: Snapshot, viewpoint: Viewpoint, roster: Roster) -> Caption:
    lines = log_lines([viewpoint.entry(snapshot)], roster, viewpoint.seat)
    return Caption(" ".join(line.html for line in lines))


def parts_at(snapshot: Snapshot, viewpoint: Viewpoint, roster: Roster) -> dict[str, Part]:
    """Those around the board, by the id of the element that each one draws."""
    (view, hands, _backs), names = viewpoint.sight(snapshot), roster.names(snapshot.seq)
    # As for a spectator, since nobody is asked to do anything here.
    around = panels(replace(view, viewer=None), names, halt=snapshot.course.halt)
    found: dict[str, Part] = {
        "bar": around["bar"],
        "dice": around["dice"],
        "caption": caption_at(snapshot, viewpoint, roster),
    }
    for seat in view.seats:
        found[f"sitter-{seat}"] = Sitter(seat, names[seat], is_bot=False, is_viewer=False)
        found[f"tally-{seat}"] = around[f"tally-{seat}"]
        found[f"held-{seat}"] = around[f"held-{seat}"]
        found[f"holdings-{seat}"] = Holdings(
            seat,
            tuple(hands.get(seat, ())),
            view.result.scores[seat - 1] if view.result else None,
            has_won=bool(view.result and seat in view.result.winners),
        )
    return found


def turn_starts(rows: Snapshots) -> list[int]:
    """The row at which the set-up and each turn began, and the last row."""
    starts = {snapshot.state.turn: snapshot.seq for snapshot in reversed(rows)}
    return sorted({*starts.values(), rows[-1].seq})


def playback_of(rows: Snapshots, viewpoint: Viewpoint, roster: Roster) -> dict[str, Any]:
    """A track has each row at which a part or figure changes, and its drawing from then on.

    A figure's track also has its place, and has neither once the figure is gone.
    """
    numbers: dict[str, int] = {}
    tracks: dict[str, dict[str, list[tuple[Any, ...]]]] = {
        "parts": defaultdict(list),
        "figures": defaultdict(list),
    }

    def number(drawing: str) -> int:
        return numbers.setdefault(drawing, len(numbers))

    cues: list[Row] = []
    shown_parts: dict[str, Part] = {}
    shown: dict[str, Figure] = {}
    for snapshot in rows:
        seq, scene = snapshot.seq, scene_at(snapshot, viewpoint)
        parts, drawn = parts_at(snapshot, viewpoint, roster), figures(scene)
        for id, part in parts.items():
            if part != shown_parts.get(id):
                tracks["parts"][id].append((seq, number(part.draw())))
        for name, figure in drawn.items():
            if figure != shown.pop(name, None):
                tracks["figures"][name].append((seq, number(figure.draw()), figure.place.packed()))
        for name in shown:
            tracks["figures"][name].append((seq,))
        cues += rows_of([viewpoint.entry(snapshot)], scene.view)
        shown_parts, shown = parts, drawn
    return {"drawings": list(numbers), "rows": to_builtins(cues), **tracks}
