"""A bot's decision: what it is asked, and how its answer enters the log."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q

from games.core import bots_pace, play, snapshots
from games.core.models import Actor, Game, Status
from games.core.schedules import Claim, Schedule
from games.engine.actions import Action
from games.engine.ruleset import Memory
from games.engine.state import View

LEASE = timedelta(seconds=15)
SCHEDULE = Schedule(Game, "bot_due", LEASE, only=Q(is_deserted=False))
DESERTED = Schedule(Game, "bot_due", LEASE, only=Q(is_deserted=True))


@dataclass(frozen=True)
class Decision:
    game: Game
    seq: int
    level: str
    view: View
    memory: Memory
    least_seconds: float
    """The answer must take this long, however soon it is known."""


def pending(claim: Claim) -> Decision | None:
    """The decision that a claimed game is waiting on, if that is still a bot's."""
    if game := Game.objects.filter(pk=claim.pk, status=Status.RUNNING, bot_due=claim.until).first():
        now, seats = snapshots.latest(game), list(game.seats.all())
        state = now.state
        seat = next(seat for seat in seats if seat.number == state.seat)
        if seat.bot and now.seq == game.seq and not now.course.halt:
            view = now.view(state.seat)
            # A stand-in that knew the placed values would show them to its person by its moves.
            memory = view.known_values if seat.user_id else now.rules.memory(state, state.seat)
            least_seconds = bots_pace.least_thinking(view, seats)
            return Decision(game, now.seq, seat.bot, view, memory, least_seconds)
    SCHEDULE.release(claim, None)
    return None


def answer(decision: Decision, action: Action) -> None:
    """Does nothing if the game moved on while the bot thought: whatever moved it set `bot_due`."""
    with play.appending(decision.game.pk) as log:
        if log.game.status == Status.RUNNING and log.now.seq == decision.seq:
            play.decide(log, decision.view.seat, action, Actor.BOT)
