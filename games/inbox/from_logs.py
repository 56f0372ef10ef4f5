"""Turns the rows that have just been added to a log into news, as audiences.py says."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from games.core.log import Log
from games.core.models import Actor, FormerSitter
from games.core.snapshots import Entry
from games.engine.events import GameEnded, Noted, Resigned
from games.inbox import services
from games.inbox.audiences import NOBODY, WHO_IS_TOLD, Audience, Who


class Occasion(NamedTuple):
    entry: Entry
    kind: str
    seat: int | None = None
    word: str | None = None

    @property
    def audience(self) -> Audience:
        return WHO_IS_TOLD.get(f"{self.kind} {self.word}") or WHO_IS_TOLD.get(self.kind, NOBODY)


def tell_of_rows(log: Log) -> None:
    """An ordinary move makes no query here."""
    if log.game.is_imported:
        return
    occasions = list(_occasions(log))
    if log.game.is_shared:
        occasions = [one for one in occasions if one.entry.actor == Actor.ADMIN]
    for occasion in occasions:
        _tell(log, occasion)
    turn_was, turn_is = log.before.state.seat, log.now.state.seat
    if occasions:
        services.recount(seat.user_id for seat in log.seats)
    elif turn_was != turn_is or log.before.votes.keys() != log.now.votes.keys():
        concerned = log.seats if log.before.votes else map(log.seat, (turn_was, turn_is))
        services.recount(seat.user_id for seat in concerned)


def _occasions(log: Log) -> Iterator[Occasion]:
    if log.is_new:
        yield Occasion(Entry(0, None, ()), "start")
    for entry in log.added:
        for event in entry.events:
            if type(event) is Noted:
                yield Occasion(entry, event.kind, event.seat, event.detail)
            elif type(event) is Resigned and not log.now.course.is_over:
                yield Occasion(entry, "resign", event.seat)
            elif type(event) is GameEnded:
                yield Occasion(entry, "end")


def _tell(log: Log, occasion: Occasion) -> None:
    entry, people = occasion.entry, {seat.number: seat.user_id for seat in log.seats}
    former = _former_sitter(log, occasion)
    details: dict[str, object] = {"word": occasion.word} if occasion.word else {}
    if entry.actor == Actor.ADMIN:
        details["by_admin"] = True
    if former:
        details["why"] = former.why
    if occasion.kind == "timeout":
        if occasion.seat in log.now.clocks.vacated:
            return  # The note after it has the graver news.
        details["turn"] = log.now.state.turn
    leaver = former.user_id if former else None
    person = people.get(occasion.seat or entry.seat) or leaver
    for who, kind in occasion.audience.items():
        readers = [leaver] if who is Who.FORMER else _readers(log, occasion, who)
        services.tell(readers, kind, log.game, person_id=person, seq=entry.seq, details=details)


def _former_sitter(log: Log, occasion: Occasion) -> FormerSitter | None:
    if Who.FORMER not in occasion.audience or not occasion.seat:
        return None
    return log.seat(occasion.seat).former_sitters.filter(until=occasion.entry.seq - 1).last()


def _readers(log: Log, occasion: Occasion, who: Who) -> list[int | None]:
    seats, now = set(log.now.state.seats), log.now
    others = seats - now.state.resigned - {occasion.seat, _maker(log, occasion)}
    match who:
        case Who.EVERYONE:
            is_alone = occasion.kind == "start" and sum(bool(s.user_id) for s in log.seats) == 1
            numbers = set() if is_alone else seats
        case Who.OTHERS:
            numbers = others
        case Who.SUBJECT:
            numbers = seats & {occasion.seat} - {_maker(log, occasion)}
        case Who.VOTERS:
            is_new = occasion.word in now.votes and occasion.word not in log.before.votes
            numbers = others - now.clocks.vacated if is_new else set()
        case Who.FORMER | Who.HOST | Who.INVITED:
            raise ValueError(f"{who} has no seat at a table")
        case _:
            assert_never(who)
    return [seat.user_id for seat in log.seats if seat.number in numbers]


def _maker(log: Log, occasion: Occasion) -> int | None:
    """The seat whose player brought this about. Some notes are written in nobody's name."""
    if occasion.entry.seat or occasion.entry.actor != Actor.PLAYER:
        return occasion.entry.seat
    if (occasion.kind, occasion.word) == ("replace", "person"):
        return occasion.seat
    earlier = (entry for entry in log.added if entry.seq < occasion.entry.seq)
    return next((entry.seat for entry in earlier if entry.actor == Actor.PLAYER), None)
