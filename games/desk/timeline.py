"""All that befell a game, in order: its log, its chat and the notices that it sent.

A standing order answers in no time, and spares its owner a notice. So while a game keeps its
secrets there are no notices here, no thinking times, and of the seats' actions only those that
begin a turn have a time.
"""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils.translation import gettext as _

from games.chat.models import ChatLine
from games.core import snapshots
from games.core.models import Action, Actor, Game
from games.core.roster import Roster
from games.core.snapshots import Entry
from games.engine import events
from games.history.verifying import Fault
from games.notices.models import Notice
from games.wording.narration import Line, narrate
from games.wording.pieces import BACKS


@dataclass(frozen=True)
class Moment:
    kind: str
    """action, note, chat or notice."""
    when: datetime
    who: str
    lines: list[Line]
    shows_time: bool = True
    seq: int | None = None
    board: str = ""
    made_by: str = ""
    thinking: str = ""
    stored: Action | None = None
    """The row itself, where its secrets may be shown."""
    chat_line: ChatLine | None = None

    @property
    def is_loss(self) -> bool:
        return any(line.tone == "lost" for line in self.lines)


def timeline(game: Game, fault: Fault | None, *, with_secrets: bool) -> list[Moment]:
    """A damaged log is told as far as it is sound."""
    end = game.seq + 1 if fault is None or fault.seq is None else fault.seq
    sources = [_log(game, end, with_secrets), _chat(game)]
    if with_secrets:
        sources.append(_notices(game))
    return list(heapq.merge(*sources, key=lambda moment: moment.when))


def _log(game: Game, end: int, with_secrets: bool) -> Iterator[Moment]:
    roster = Roster.of_game(game)
    replay = reverse("games:replay", args=[game.pk])
    rows = game.actions.filter(seq__lt=end).order_by("seq")
    waited, previous, was_halted = timedelta(), None, False
    for row, snapshot in zip(rows, snapshots.replay(game), strict=False):
        entry = snapshot.recent[-1] if row.seq else Entry(0, None, ())
        names = roster.names(row.seq)
        is_note = not row.seq or any(isinstance(event, events.Noted) for event in entry.events)
        begins_turn = any(isinstance(event, events.TurnBegan) for event in entry.events)
        if previous and not was_halted:
            waited += row.created - previous.created
        is_timed = with_secrets and not is_note and not game.is_imported
        yield Moment(
            kind="note" if is_note else "action",
            when=row.created,
            who=f"{row.seat}: {names[row.seat]}" if row.seat else "",
            lines=[*_in_words(entry, names, with_secrets), *_handovers(roster, row.seq)],
            shows_time=with_secrets or is_note or begins_turn,
            seq=row.seq,
            board=f"{replay}?at={row.seq}",
            made_by=_made_by(row, with_secrets),
            thinking=span(waited) if is_timed else "",
            stored=row if with_secrets else None,
        )
        previous, was_halted = row, bool(snapshot.course.halt)
        if not is_note:
            waited = timedelta()


def _handovers(roster: Roster, seq: int) -> Iterator[Line]:
    for stay in roster.stays:
        if stay.until == seq - 1:
            text = _("Seat {seat} passes from {old} to {new}.")
            yield Line(text.format(seat=stay.seat, old=stay.name, new=roster.names(seq)[stay.seat]))


def _made_by(row: Action, with_secrets: bool) -> str:
    if row.actor == Actor.STANDING_ORDER and not with_secrets:
        return str(Actor.PLAYER.label)
    return row.get_actor_display() if row.seq else ""


def _in_words(entry: Entry, names: Mapping[int, str], with_secrets: bool) -> list[Line]:
    if not entry.seq:
        return [Line(_("The game begins."), "turn")]
    lines = narrate(entry.seen_by(None).events, entry.seat, names)
    for event in entry.events:
        if with_secrets and isinstance(event, events.TileKept) and event.back:
            lines.append(Line(_("The tile kept: {back}.").format(back=BACKS[event.back])))
    return lines or [Line(_("Goes on to the next step."))]


def _chat(game: Game) -> Iterator[Moment]:
    for line in game.chat.select_related("user").order_by("created", "pk"):
        who = str(line.user or _("Former player"))
        yield Moment("chat", line.created, who, [Line(line.text)], chat_line=line)


def _notices(game: Game) -> Iterator[Moment]:
    for notice in Notice.objects.filter(game=game).select_related("user").order_by("created", "pk"):
        if notice.sent:
            text = _("Notice “{kind}” by {transport}: sent after {wait}.")
        elif notice.error:
            text = _("Notice “{kind}” by {transport}: failed ({error}).")
        else:
            text = _("Notice “{kind}” by {transport}: waiting to be sent.")
        wait = span((notice.sent or notice.created) - notice.created)
        text = text.format(
            kind=notice.get_kind_display(),
            transport=notice.get_transport_display(),
            wait=wait,
            error=notice.error,
        )
        yield Moment("notice", notice.created, str(notice.user), [Line(text)])


def span(length: timedelta) -> str:
    """As exact as a person cares about."""
    minutes, seconds = divmod(max(length.total_seconds(), 0), 60)
    hours, minutes = divmod(int(minutes), 60)
    days, hours = divmod(hours, 24)
    if days:
        text = _("{days} d {hours} h")
    elif hours:
        text = _("{hours} h {minutes} min")
    else:
        text = _("{minutes} min {seconds:.0f} s") if minutes else _("{seconds:.1f} s")
    seconds = int(seconds) if minutes else seconds
    return text.format(days=days, hours=hours, minutes=minutes, seconds=seconds)
