"""Replays a game's log into state, and keeps the latest state of recently played games."""

import threading
from collections import OrderedDict, deque
from collections.abc import Iterator
from typing import Any

from django.db import transaction
from msgspec import Struct, convert
from msgspec.structs import replace

from games.core import open_votes
from games.core.cast import Cast
from games.core.entries import Entry as Entry
from games.core.entries import defenceless_in, is_kind_absent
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

RECENT_ENTRIES = 80
"""Enough for a round of six long turns."""
CACHED_GAMES = 500


class Snapshot(Struct, frozen=True, eq=False):
    """A game after one row of its log. It holds secrets: show only `view` and `entries_after`."""

    seq: int
    hash: str
    course: Course
    recent: tuple[Entry, ...] = ()
    clocks: Clocks = Clocks()
    votes: open_votes.Votes = {}
    cast: Cast = Cast({}, 0)

    @classmethod
    def first(cls, course: Course) -> "Snapshot":
        return cls(0, "", course, cast=Cast.of(course.state))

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
        entries = self._recent_after(seq)
        return self.seq - seq > len(entries) or any(entry.is_note for entry in entries)

    def _recent_after(self, seq: int) -> tuple[Entry, ...]:
        return self.recent[seq - self.seq :] if seq < self.seq else ()

    def then(self, row: Action, course: Course, events: list[Event]) -> "Snapshot":
        note = next((event for event in events if isinstance(event, Noted)), None)
        clocks = self.clocks.after(row, note, self.course, course)
        votes = open_votes.after(self.votes, row, note, course.state)
        played = self.played(row.seat, course, events, row.actor)
        return replace(played, hash=row.hash, clocks=clocks, votes=votes)

    def played(
        self, seat: Seat | None, course: Course, events: list[Event], actor: str = ""
    ) -> "Snapshot":
        """One action later, but for what only a stored row can say: its hash, clocks and votes."""
        cast, subjects = self.cast.after(events, can_be_undone=bool(course.undoable))
        if events and isinstance(events[0], Noted):
            cast = self.cast
        unasked, is_absent = defenceless_in(events, self.course), is_kind_absent(events, course)
        entry = Entry(self.seq + 1, seat, tuple(events), actor, subjects, unasked, is_absent)
        recent = (*self.recent[1 - RECENT_ENTRIES :], entry)
        return replace(self, seq=entry.seq, course=course, recent=recent, cast=cast)


def opening(game: Game, row: Action) -> Snapshot:
    """The game at row 0, which holds the table as it began."""
    rules, start = game.rules, row.outcome
    layout = read_dealt_layout(rules.box(start["options"]), start["layout"])
    state = rules.start(start["players"], start["options"], layout)
    course, control = Course(rules, state), convert(start.get("clock", {}), Control)
    clocks = Clocks.started(control, course, row.created)
    return replace(Snapshot.first(course), hash=row.hash, clocks=clocks)


def after(snapshot: Snapshot, row: Action) -> Snapshot:
    """Replay one row. Its dice are the ones that it stored; the secret is not consulted."""
    rolls, first = snapshot.state.box.rolls, snapshot.state.rolls
    course, events = snapshot.course.after(
        row.seat,
        parse(row.notation),
        lambda index: read_roll(row.outcome["dice"][index - first], rolls),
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
