"""The written log as a page shows it: a line for each move, with names in their colours."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import zip_longest
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from games.core.cast import Piece
from games.core.entries import Entry
from games.core.roster import Roster
from games.engine import events as told
from games.engine.events import Event
from games.engine.pieces import COLOUR_OF, COLOURS, Explorer, Seat
from games.wording.narration import listed, narrate, who, why_no_defence, why_nothing_moved
from games.wording.pieces import BACKS

_STEPS = (told.Walked, told.Swam, told.Boarded, told.Sailed, told.CreatureMoved)


class LogLine(NamedTuple):
    seq: int
    """The last row that it tells of."""
    html: str
    tone: str = ""
    about: tuple[str, ...] = ()
    """The pieces and hexes that pointing at it lights. For a move, its piece and its path."""
    move: int | None = None
    """The row at which its move began. A line that takes the move further has the same."""
    is_roll: bool = False
    undone: int = 0
    """How many actions in a row it takes back."""

    def draw(self) -> str:
        attributes = f' class="{self.tone}"' if self.tone else ""
        attributes += f' data-of="{" ".join(self.about)}"' if self.about else ""
        return f"<li{attributes}>{self.html}</li>"


def log_lines(
    entries: Iterable[Entry], roster: Roster, viewer: Seat | None, last: LogLine | None = None
) -> list[LogLine]:
    """`last` is the line before these. The first of them may take its move further."""
    lines: list[LogLine] = []
    for entry in entries:
        for line in _lines_of(entry, _Names(roster, entry.seq), viewer, last):
            if lines and line.move and line.move == lines[-1].move:
                lines.pop()
            lines.append(last := line)
    return lines


def draw_lines(lines: Iterable[LogLine]) -> SafeString:
    return SafeString("".join(line.draw() for line in lines))


class _Names(dict[Seat, str]):
    """Whoever held each seat at one row, as markup."""

    def __init__(self, roster: Roster, seq: int) -> None:
        for seat, name in roster.names(seq).items():
            self[seat] = f'<bdi class="{COLOURS[seat - 1]}">{escape(name)}</bdi>'


def _who(*explorers: Explorer) -> str:
    return listed([f'<b class="{COLOUR_OF[one]}">{who(one)}</b>' for one in explorers])


def _lines_of(
    entry: Entry, names: Mapping[Seat, str], viewer: Seat | None, last: LogLine | None
) -> Iterator[LogLine]:
    seq, events = entry.seq, entry.events
    if events and isinstance(events[0], told.Undone):
        yield _undoing(entry, events[0], names, last)
        return
    if last and last.is_roll and entry.seat and events and type(events[0]) is told.TurnBegan:
        yield LogLine(seq, _("{name} chooses to move nothing.").format(name=names[entry.seat]))
    for index, (event, subject) in enumerate(zip_longest(events, entry.subjects)):
        about, move = _about(event, subject), None
        if index == 0 and isinstance(event, _STEPS):
            move = seq
            if last and last.move and last.about[:1] == about[:1]:
                about, move = (*last.about, event.target), last.move
                event = replace(event, origin=about[1])
        if isinstance(event, told.TileKept) and event.back and event.seat != viewer:
            text = _("{name} keeps the tile: {back}.")
            yield LogLine(seq, text.format(name=names[event.seat], back=BACKS[event.back]))
            continue
        for text, tone in narrate([event], entry.seat, names, _who):
            yield LogLine(seq, text, tone, about, move, type(event) is told.Rolled)
        if isinstance(event, told.Rolled) and index < len(events) - 1:
            yield LogLine(seq, *why_nothing_moved(event, is_kind_absent=entry.is_kind_absent))
        if isinstance(event, told.Lost | told.ShipSunk):
            for attacker in _unanswered(entry, index, viewer):
                yield LogLine(seq, *why_no_defence(attacker))


def _undoing(
    entry: Entry, event: told.Undone, names: Mapping[Seat, str], last: LogLine | None
) -> LogLine:
    """A route is taken back hex by hex, and that too is one line."""
    if not (last and last.undone):
        [(text, tone)] = narrate([event], entry.seat, names)
        return LogLine(entry.seq, text, tone, move=entry.seq, undone=1)
    count = last.undone + 1
    text = ngettext("{name} takes back {count} step.", "{name} takes back {count} steps.", count)
    text = text.format(name=names[event.seat], count=count)
    return last._replace(seq=entry.seq, html=text, undone=count)


def _unanswered(entry: Entry, index: int, viewer: Seat | None) -> list[str]:
    """What the viewer could not repel, after the last harm that it did."""
    cause, *later = (getattr(event, "cause", None) for event in entry.events[index:])
    return [cause] if cause and (viewer, cause) in entry.defenceless and cause not in later else []


def _about(event: Event, subject: Piece | None) -> tuple[str, ...]:
    if isinstance(event, told.TileTurned):
        return ()  # The line before it lights the same hex.
    fields = ("explorer", "origin", "target", "hex")
    found = (subject, *getattr(event, "explorers", ()), *(getattr(event, f, None) for f in fields))
    return tuple(filter(None, found))
