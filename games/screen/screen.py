"""What one visitor's page shows at one row of the log, and the frames that lead there."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django_stubs_ext import StrOrPromise
from msgspec import Struct

from games.core.access import Visit
from games.core.roster import Roster
from games.core.shared_device import Hold, next_holder, viewer_at
from games.core.snapshots import RECENT_ENTRIES, Entry, Snapshot
from games.drawing.figures import Change, change
from games.drawing.spot import Scene
from games.engine.actions import Undo
from games.engine.events import TileKept
from games.engine.pieces import Seat
from games.engine.routes import risky_steps
from games.screen import recap
from games.screen.choices import pack, pack_risks
from games.screen.cues import Row, last_round, rows_of
from games.screen.frames import draw_banner, draw_frame, draw_header
from games.screen.log import LogLine, draw_lines, log_lines
from games.screen.panel import Panel
from games.screen.panels import Bar, Befell, Curtain, Sitter, own_panels, public_panels
from games.wording.actions import describe_action


class _Seating(Struct, frozen=True, cache_hash=True):
    """What a screen takes from its visit, and all visitors have in common."""

    roster: Roster
    stand_ins: frozenset[Seat]
    language: str


class _Public(Struct, frozen=True, eq=False):
    scene: Scene
    names: dict[Seat, str]
    panels: dict[str, Panel]


class _News(NamedTuple):
    rows: list[Row]
    lines: str
    last_line: LogLine | None
    amends: bool
    """The first of its lines takes the last move further, and replaces the line that told of it."""


class Screen:
    def __init__(self, visit: Visit, snapshot: Snapshot, earlier: "Screen | None" = None) -> None:
        """An `earlier` screen of the same page saves work. Without one, this may read the log."""
        self.visit, self.snapshot, self.seq = visit, snapshot, snapshot.seq
        self._seating: _Seating = (
            earlier._seating if earlier and earlier.visit is visit else _seating_at(visit)
        )
        self._public = _public(snapshot, self._seating)
        viewer, course = viewer_at(visit, snapshot), snapshot.course
        self.view, self.names = snapshot.view(viewer), self._public.names
        self.may_undo = course.may_undo(viewer)
        self.panels = self._public.panels | own_panels(self.view, self.names, course.halt)
        self.panels["curtain"] = self._curtain(next_holder(visit, snapshot))
        self.panels["befell"] = self._befell(earlier)
        if viewer:
            is_bot = viewer in self._seating.stand_ins
            self.panels[f"sitter-{viewer}"] = Sitter(viewer, self.names[viewer], is_bot, True)
        self.facts = self.gather_facts()

    @property
    def scene(self) -> Scene:
        return Scene(self.view, self.snapshot.cast)

    def follows(self, other: "Screen") -> bool:
        return 0 <= self.seq - other.seq <= RECENT_ENTRIES

    def _curtain(self, seat: Seat | None) -> Curtain:
        if seat is None:
            return Curtain()
        colour = self.view.colours[seat - 1][0]
        return Curtain(seat, self.names[seat], colour, str(Hold(seat, self.seq)))

    def _befell(self, earlier: "Screen | None") -> Panel:
        now, viewer = self.snapshot, self.view.viewer
        self._missed: Sequence[Entry] = ()
        if viewer is None:
            return Befell()
        if earlier is None:
            self._missed = recap.entries_missed(self.visit.game, now, viewer)
        elif earlier.view.viewer != viewer or not self.follows(earlier):
            self._missed = recap.from_last_decision(now.entries_after(0, viewer))
        else:
            news = now.entries_after(earlier.seq, viewer)
            self._missed = (*earlier._missed, *news)
            if not any(map(recap.can_change_recap, news)):
                return earlier.panels["befell"]
            self._missed = recap.from_last_decision(self._missed)
        if told := recap.recap_from(self._missed, now, self.view, self._seating.roster):
            return Befell((), tuple(told.befell), told.totals, tuple(told.others))
        return Befell(self.view.colours[viewer - 1])

    def gather_facts(self) -> dict[str, Any]:
        """What the page's scripts need to know. A frame carries those that have changed."""
        view, bar = self.view, self.panels["bar"]
        assert isinstance(bar, Bar)
        legal = (*view.legal, Undo()) if self.may_undo else view.legal
        return {
            "viewer": view.viewer,
            "step": bar.step,
            "seat": bar.seat,
            "points": bar.points,
            "focus": view.focus,
            "choices": pack(legal) if legal else "",
            "risks": pack_risks(risky_steps(self.snapshot.rules, view)) if view.legal else "",
            "reserve": view.reserve,
            "values": view.known_values,
        }

    def frame(self, shown: "Screen | None" = None, banner: StrOrPromise | None = None) -> str:
        """What differs from `shown`, or everything if that is unknown or too far behind."""
        text = self._changes(shown) if shown and self.follows(shown) else self._everything()
        return text + draw_banner(banner)

    def header(self) -> SafeString:
        """For a page that is drawn whole, and so needs only the data of a frame."""
        return draw_header(self.seq, None, change(None, self.scene), **self._past())

    def _past(self) -> dict[str, Any]:
        entries = last_round(self.snapshot.entries_after(0, self.view.viewer), self.view)
        return {"facts": self.facts, "rows": rows_of(entries, self.view)}

    def _everything(self) -> str:
        parts = "".join(panel.draw() for panel in self.panels.values()) + self._whole_log()
        return draw_frame(self.seq, None, change(None, self.scene), parts, **self._past())

    def _changes(self, shown: "Screen") -> str:
        language, was = self._seating.language, shown.panels
        parts = [
            panel.draw_after(was[key], language)
            for key, panel in self.panels.items()
            if panel is not was[key] and panel != was[key]
        ]
        facts = {name: fact for name, fact in self.facts.items() if fact != shown.facts[name]}
        if self.view.known_values or shown.view.known_values:
            board = change(shown.scene, self.scene)
        else:
            board = _public_change(shown._public, self._public)
        news = self._news_since(shown)
        # On a shared device the lines that the page has may have been told to another seat.
        parts.append(news.lines if self.view.viewer == shown.view.viewer else self._whole_log())
        data = {"rows": news.rows, "facts": facts, "amends": news.amends}
        return draw_frame(self.seq, shown.seq, board, "".join(parts), **data)

    def _news_since(self, shown: "Screen") -> _News:
        entries = tuple(self.snapshot.entries_after(shown.seq, self.view.viewer))
        viewer = self.view.viewer if any(map(_has_a_secret, entries)) else None
        news = _news(self.snapshot, self._seating, shown.seq, viewer, shown._last_line)
        self._last_line = news.last_line
        return news

    @cached_property
    def _lines(self) -> list[LogLine]:
        viewer = self.view.viewer
        return log_lines(self.snapshot.entries_after(0, viewer), self._seating.roster, viewer)

    @cached_property
    def _last_line(self) -> LogLine | None:
        return self._lines[-1] if self._lines else None

    def log(self) -> SafeString:
        return draw_lines(self._lines)

    def latest(self) -> SafeString:
        """The last line that tells of a deed."""
        deeds = (line.html for line in reversed(self._lines) if line.tone != "turn")
        return SafeString(next(deeds, ""))

    def _whole_log(self) -> str:
        return f'<ol id="log">{self.log()}</ol>'

    def plain_actions(self) -> list[tuple[str, str]]:
        """What the viewer may do, in notation and in words."""
        actions = [*self.view.legal, *([Undo()] if self.may_undo else [])]
        return [(str(action), describe_action(action)) for action in actions]


def _seating_at(visit: Visit) -> _Seating:
    """A bot that has a seat of its own says so in its name."""
    covered = (seat.number for seat in visit.seats if seat.bot and (seat.user_id or seat.label))
    return _Seating(visit.roster, frozenset(filter(None, covered)), get_language() or "")


def _has_a_secret(entry: Entry) -> bool:
    return bool(entry.defenceless) or any(type(e) is TileKept and e.back for e in entry.events)


# What follows is worked out once for all the seats that see it alike.


@lru_cache(maxsize=128)
def _public(snapshot: Snapshot, seating: _Seating) -> _Public:
    view, (names, sitters) = snapshot.view(None), _sitters(seating)
    found = public_panels(view, names, snapshot.course.halt)
    return _Public(Scene(view, snapshot.cast), names, found | sitters)


@lru_cache(maxsize=512)
def _sitters(seating: _Seating) -> tuple[dict[Seat, str], dict[str, Panel]]:
    names = seating.roster.names()
    return names, {
        f"sitter-{seat}": Sitter(seat, name, seat in seating.stand_ins, is_viewer=False)
        for seat, name in names.items()
    }


@lru_cache(maxsize=128)
def _public_change(before: _Public, after: _Public) -> Change:
    return change(before.scene, after.scene)


@lru_cache(maxsize=128)
def _news(
    snapshot: Snapshot, seating: _Seating, since: int, viewer: Seat | None, last: LogLine | None
) -> _News:
    entries = snapshot.entries_after(since, viewer)
    lines = log_lines(entries, seating.roster, viewer, last)
    rows = rows_of(entries, _public(snapshot, seating).scene.view)
    amends = bool(lines and last and last.move and lines[0].move == last.move)
    return _News(rows, draw_lines(lines), lines[-1] if lines else last, amends)
