"""A suspended player cannot sign in, so a bot stands in wherever other people would wait.

The seat stays theirs, as after a time-out, and the note does not say why.
"""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.clocks import stand_ins
from games.clocks.models import SuspendedPlayer
from games.core import play
from games.core.locking import giving_way, writing
from games.core.log import Log
from games.core.models import Actor, Game, Status
from games.core.schedules import STEPS_AT_A_TIME, Claim, Schedule
from games.engine.events import Noted

SCHEDULE = Schedule(SuspendedPlayer, "due", lease=timedelta(minutes=1))


def begin(user: User) -> Claim:
    """Call it in the transaction that suspends them, and `carry_on` once that has ended."""
    with writing():
        SuspendedPlayer.objects.update_or_create(user=user, defaults={"last_done": 0})
        return SCHEDULE.take(user.pk)


def carry_on(claim: Claim) -> None:
    """Deal with the next few games, and leave the rest to a worker."""
    player = SuspendedPlayer.objects.filter(pk=claim.pk).first()
    if player is None:
        return
    remaining = Game.objects.filter(
        seats__user=player.pk,
        seats__user__is_active=False,
        status=Status.RUNNING,
        is_shared=False,
        is_imported=False,
        pk__gt=player.last_done,
    )
    games = list(remaining.order_by("pk").values_list("pk", flat=True)[:STEPS_AT_A_TIME])
    for game_id in giving_way(games):
        with play.appending(game_id) as log:
            _stand_in(log, player.pk)
    if len(games) < STEPS_AT_A_TIME:
        SCHEDULE.release(claim, None)
    else:
        SCHEDULE.release(claim, timezone.now(), last_done=games[-1])


def follow_arrival(log: Log) -> None:
    """Whoever takes a seat from a bot may be the first to wait for a suspended player."""
    notes = (event for entry in log.added for event in entry.events if type(event) is Noted)
    if any(note.kind == "return" or note.detail == "person" for note in notes):
        suspended = User.objects.filter(seats__game=log.game, is_active=False, deletion_due=None)
        for user_id in suspended.values_list("pk", flat=True):
            _stand_in(log, user_id)


def _stand_in(log: Log, user_id: int) -> None:
    gone = log.now.state.resigned | log.now.clocks.vacated
    people = {s.user_id: s.number for s in log.seats if s.user_id and s.number not in gone}
    number = people.pop(user_id, None)
    if number and people and not log.now.course.is_over:
        stand_ins.take_over(log, number, None, Actor.CLOCK)
