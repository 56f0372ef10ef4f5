"""Works out who held each seat when, from `replace` notes, the audit trail and former sitters.

A stay whose person the records do not name gets none, and so reads "Former player".
"""

import re
from dataclasses import dataclass
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


@dataclass
class Stay:
    user_id: int | None = None
    bot: str = ""
    until: int | None = None
    why: str = ""


def date_former_sitters(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    notes = apps.get_model("games", "Action").objects.filter(notation__startswith="note replace ")
    games = apps.get_model("games", "Game").objects.filter(is_imported=False)
    people = apps.get_model(settings.AUTH_USER_MODEL).objects
    for game in games.filter(pk__in=notes.values("game")):
        for seat in game.seats.exclude(number=None):
            if not seat.former_sitters.exclude(until=None).exists():
                _store(seat, _stays(game, seat, people))


def _stays(game: Any, seat: Any, people: Any) -> list[Stay]:
    """Those that have ended, in order."""
    notes = game.actions.filter(notation__startswith=f"note replace {seat.number} ").order_by("seq")
    starter = game.rated_seats.filter(number=seat.number).values_list("rating__user", flat=True)
    entries = game.audit_entries.filter(deed="replace", detail__startswith=f"seat {seat.number} ")
    entries = list(entries.order_by("pk"))
    stays = [Stay(starter.first(), "unknown" if _began_with_bot(game, seat) else "")]
    for note in notes:
        is_to_bot, is_by_admin = note.notation.endswith(" bot"), note.actor == "admin"
        if is_to_bot and (note.actor == "clock" or note.seat):
            continue  # A stand-in: the seat stayed its player's.
        ended, begun = stays[-1], Stay(bot="normal" if is_to_bot else "")
        ended.until = note.seq - 1
        if is_by_admin and entries and _is_about(entries[0], note, notes):
            entry = entries.pop(0)
            ended.user_id, ended.why = entry.person_id, "admin"
            if named := re.search(r"user (\d+)$", entry.detail):
                begun.user_id = people.filter(pk=named[1]).values_list("pk", flat=True).first()
        elif is_to_bot:
            ended.user_id, ended.why = None, "deleted"
        stays.append(begun)
    last = stays.pop()
    if notes and seat.bot and not seat.user_id and not last.bot:
        # A bot was standing in when the account went.
        is_running = game.status == "running" and seat.number not in game.resigned
        stays.append(Stay(until=notes.last().seq if is_running else game.seq, why="deleted"))
    _name_the_rest(stays, list(seat.former_sitters.order_by("pk").values_list("user", flat=True)))
    return stays


def _is_about(entry: Any, note: Any, notes: Any) -> bool:
    """An entry is written just after its note. Deleting an account leaves a note without one."""
    between = notes.filter(actor="admin", seq__gt=note.seq, created__lt=entry.created)
    return entry.detail.endswith(" bot") == note.notation.endswith(" bot") and not between.exists()


def _began_with_bot(game: Any, seat: Any) -> bool:
    """A bot moves for a person only after a note that says so."""
    move = game.actions.filter(seat=seat.number).exclude(notation__startswith="note ")
    move = move.order_by("seq").first()
    if move is None or move.actor != "bot":
        return False
    earlier = game.actions.filter(seq__lt=move.seq)
    return not earlier.filter(notation__regex=rf"^note (cover|replace) {seat.number}( |$)").exists()


def _name_the_rest(stays: list[Stay], leavers: list[int]) -> None:
    """`leavers` has each surviving account once, in the order in which they first left."""
    of_people = [stay for stay in stays if not stay.bot and stay.why != "deleted"]
    if len(of_people) == len(leavers):
        for stay, user_id in zip(of_people, leavers, strict=True):
            stay.user_id = stay.user_id or user_id
        return
    nameless = [stay for stay in of_people if not stay.user_id]
    if len(nameless) == 1:

        def order_with(guess: int | None) -> list[int]:
            named = (stay.user_id or guess for stay in of_people)
            return list(dict.fromkeys(filter(None, named)))

        # None stands for an account that has since been deleted.
        fitting = [guess for guess in (None, *leavers) if order_with(guess) == leavers]
        if len(fitting) == 1:
            nameless[0].user_id = fitting[0]


def _store(seat: Any, stays: list[Stay]) -> None:
    """Whoever could not be placed keeps an undated row, and with it their way to the game."""
    seat.former_sitters.filter(user__in=[stay.user_id for stay in stays if stay.user_id]).delete()
    for stay in stays:
        seat.former_sitters.create(**vars(stay))


def review_running_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A worker fills in the new columns, which takes a replay."""
    running = apps.get_model("games", "Game").objects.filter(status="running", is_imported=False)
    running.update(review_due=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("games", "0017_absences_and_held_games")]

    operations = [
        migrations.RunPython(date_former_sitters, migrations.RunPython.noop),
        migrations.RunPython(review_running_games, migrations.RunPython.noop),
    ]
