"""Deleting an account, so that everyone else keeps their games."""

import re

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.actions import Note
from games.engine.course import STOPPED
from games.models import Actor, Game, Status
from games.services import lobby, play, seating
from games.services.locking import locked, writing
from games.services.records import importing


def delete_account(user: User, *, by_admin: bool) -> None:
    """Each key to a user says what becomes of its row: private ones go, shared ones are emptied."""
    actor = Actor.ADMIN if by_admin else Actor.PLAYER
    with writing():
        unfinished = user.seats.filter(game__status__in=(Status.LOBBY, Status.RUNNING))
        for game_id in list(unfinished.order_by("game").values_list("game", flat=True)):
            _leave(game_id, user, actor)
        for game in Game.objects.filter(host=user, is_imported=True).order_by("pk"):
            importing.discard(game.pk, user)
        _take_name_off_tables(user)
        user.seats.update(label="")
        User.objects.filter(pk=user.pk).delete()


def _leave(game_id: int, user: User, actor: Actor) -> None:
    with locked(game_id) as game:
        seat = game.seats.filter(user=user).first()
        if seat is None:
            return
        if game.status == Status.LOBBY:
            lobby.leave(game_id, user)
        elif game.status == Status.RUNNING and game.is_shared:
            # Its other players have no way to it but this account.
            with play.appending(game_id) as log:
                log.append(None, Note(STOPPED), actor)
        elif game.status == Status.RUNNING and seat.number and seat.number not in game.resigned:
            seating.replace(game_id, seat.number, None, actor)


def _take_name_off_tables(user: User) -> None:
    """A table is named after its first host unless they chose otherwise."""
    name = re.compile(rf"(?<!\w){re.escape(user.username)}(?!\w)", re.IGNORECASE)
    suggested = _("%(name)s’s table") % {"name": user.username}
    theirs = Q(host=user) | Q(pk__in=user.seats.values("game")) | Q(name=suggested)
    for game_id, title in Game.objects.filter(theirs).order_by("pk").values_list("pk", "name"):
        if name.search(title):
            plain = _("Table %(number)d") % {"number": game_id}
            Game.objects.filter(pk=game_id).update(name=plain)
