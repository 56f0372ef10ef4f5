"""Replays a game's log into state, and keeps the latest state of recently played games."""

import threading
from collections import OrderedDict, deque
from collections.abc import Iterator
from typing import Any

from django.db import transaction
from msgspec import Struct, convert

from games.core import open_votes
from games.core.models import Action, Game
from games.core.timekeeping import Clocks, Control
from games.engine.course import Course
from games.engine.events import Event, Noted
from games.engine.notation import parse
from games.engine.pieces import Seat
from games.engine.position import read_roll
from games.engine.replay import read_dealt_layout
from games.engine.ruleset import Ruleset
from games.engine.state import State, View

RECENT_ENTRIES = 50
CACHED_GAMES = 500


class Entry(Struct, frozen=True):
    """What one row of the log brought about."""

    seq: int
    seat: Seat | None
    events: tuple[Event, ...]
    actor: str = ""
    """Known only to its own seat, or the others would learn of its standing orders."""

    def seen_by(self, viewer: Seat | None) -> "Entry":
        events = tuple(event.seen_by(viewer) for event in self.events)
        is_own = viewer is not None and viewer == self.seat
        return Entry(self.seq, self.seat, events, self.actor if is_own else "")


class Snapshot(Struct, frozen=True, eq=False):
    """A game after one row of its log. It holds secrets: show only `view` and `entries_after`."""

    seq: int
    hash: str
    course: Course
    recent: tuple[Entry, ...] = ()
    clocks: Clocks = Clocks()
    votes: open_votes.Votes = {}

    @property
    def rules(self) -> Ruleset[Any]:
        return self.course.rules

    @property
    def state(self) -> State:
        return self.course.state

    def view(self, viewer: Seat | None) -> View:
        return self.course.view(viewer)

    def entries_after(self, seq: int, viewer: Seat | None) -> list[Entry]:
        """As far back as `recent` goes; `entries` has them all."""
        return [entry.seen_by(viewer) for entry in self._recent_after(seq)]

    def has_note_after(self, seq: int) -> bool:
        """Also true if `recent` does not go back far enough to say."""
        events = (event for entry in self._recent_after(seq) for event in entry.events)
        return self.seq - seq > len(self.recent) or any(type(event) is Noted for event in events)

    def _recent_after(self, seq: int) -> tuple[Entry, ...]:
        return self.recent[seq - self.seq :] if seq < self.seq else ()

    def then(self, row: Action, course: Course, events: list[Event]) -> "Snapshot":
        entry = Entry(row.seq, row.seat, tuple(events), row.actor)
        recent = (*self.recent[1 - RECENT_ENTRIES :], entry)
        note = next((event for event in events if isinstance(event, Noted)), None)
        clocks = self.clocks.after(row, note, self.course, course)
        votes = open_votes.after(self.votes, row, note, course.state)
        return Snapshot(row.seq, row.hash, course, recent, clocks, votes)


def opening(game: Game, row: Action) -> Snapshot:
    """The game at row 0, which holds the table as it began."""
    rules, start = game.rules, row.outcome
    layout = read_dealt_layout(rules, start["layout"])
    state = rules.start(start["players"], start["options"], layout)
    course, control = Course(rules, state), convert(start.get("clock", {}), Control)
    return Snapshot(0, row.hash, course, clocks=Clocks.started(control, course, row.created))


def after(snapshot: Snapshot, row: Action) -> Snapshot:
    """Replay one row. Its dice are the ones that it stored; the secret is not consulted."""
    rules, first = snapshot.rules, snapshot.state.rolls
    course, events = snapshot.course.after(
        row.seat,
        parse(row.notation),
        lambda index: read_roll(row.outcome["dice"][index - first], rules.rolls),
    )
    return snapshot.then(row, course, events)


def replay(game: Game, since: Snapshot | None = None, until: int = 0) -> Iterator[Snapshot]:
    """The game after each row that follows `since`, up to the seq that `game` was read at.

    `until` may name a later row, if that is known to have been committed.
    """
    rows = game.actions.filter(seq__range=(since.seq + 1 if since else 0, max(game.seq, until)))
    snapshot = since
    for row in rows.order_by("seq"):
        snapshot = after(snapshot, row) if snapshot else opening(game, row)
        yield snapshot


def entries(game: Game, viewer: Seat | None, since: int = 0) -> list[Entry]:
    """All that has happened after row `since`, as that seat may know it."""
    snapshot = latest(game)
    if snapshot.seq - since <= len(snapshot.recent):
        return snapshot.entries_after(since, viewer)
    return [step.recent[-1].seen_by(viewer) for step in replay(game) if step.seq > since]


def latest(game: Game, announced: int = 0) -> Snapshot:
    """A started game, at least as new as `game` itself and as a seq that has been `announced`.

    Raises `Game.DoesNotExist` if it has been deleted since.
    """
    known = cached(game)
    if known and known.seq >= max(game.seq, announced):
        return known
    last = deque(replay(game, known, announced), maxlen=1)
    if not last:
        raise Game.DoesNotExist
    remember(game, last[0])
    return last[0]


def exactly(game: Game) -> Snapshot:
    """A locked game. If the cache is ahead of that, the database has been put back under it."""
    if (known := cached(game)) and known.seq > game.seq:
        forget_all()
    return latest(game)


# The secret is in the key because a database can reuse an id, after a restore for one.
_cache: OrderedDict[tuple[int, str], Snapshot] = OrderedDict()
_cache_lock = threading.Lock()


def cached(game: Game) -> Snapshot | None:
    """The newest state that this process has seen, which needs no database but may be behind."""
    return _cache.get((game.pk, game.secret))


def remember(game: Game, snapshot: Snapshot) -> None:
    """Cache a snapshot, once the rows behind it can no longer be rolled back."""
    transaction.on_commit(lambda: keep(game, snapshot))


def keep(game: Game, snapshot: Snapshot) -> None:
    key = (game.pk, game.secret)
    with _cache_lock:
        known = _cache.pop(key, snapshot)
        _cache[key] = max(known, snapshot, key=lambda kept: kept.seq)
        if len(_cache) > CACHED_GAMES:
            _cache.popitem(last=False)


def forget_all() -> None:
    with _cache_lock:
        _cache.clear()
