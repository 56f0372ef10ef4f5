"""Pausing, resuming and voiding a game outright. A table that must agree first uses votes.py."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.core import play
from games.core.log import Log
from games.core.models import Actor
from games.core.refusals import Refused
from games.core.timekeeping import ADMINS_PAUSE, TABLES_PAUSE
from games.engine import violations
from games.engine.actions import Note
from games.engine.course import PAUSED, VOID


def pause(game_id: int, actor: Actor) -> None:
    """An admin's pause can be laid over the table's own.

    Like `resume` and `void`, it raises the engine's `GameOver` if it comes too late.
    """
    with play.appending(game_id) as log:
        if actor == Actor.ADMIN and not log.now.clocks.is_held:
            log.append(None, Note(PAUSED, 0, ADMINS_PAUSE), actor)
        elif log.now.course.halt != PAUSED:
            log.append(None, Note(PAUSED), actor)


def resume(game_id: int, actor: Actor) -> None:
    """If an admin's pause lay over the table's own, that one goes on."""
    with play.appending(game_id) as log:
        clocks = log.now.clocks
        if actor != Actor.ADMIN:
            refuse_if_held(log)
        if clocks.is_held and clocks.is_pause_agreed:
            log.append(None, Note(PAUSED, 0, TABLES_PAUSE), actor)
        elif log.now.course.halt:
            log.append(None, Note("resume"), actor)


def void(game_id: int, actor: Actor) -> None:
    with play.appending(game_id) as log:
        log.append(None, Note(VOID), actor)


def end_pause(game_id: int, user: User) -> None:
    with play.appending(game_id) as log:
        seat = log.playing_seat(user)
        refuse_if_held(log)
        if log.game.is_paused:
            log.append(seat, Note("resume"), Actor.PLAYER)


def resume_if_deserted(log: Log) -> None:
    """Bots cannot end the table's pause, so it ends when the last person leaves."""
    was_paused = log.before.course.halt == log.now.course.halt == PAUSED
    if was_paused and log.is_deserted and not log.now.clocks.is_held:
        log.append(None, Note("resume"), Actor.CLOCK)


def refuse_if_held(log: Log) -> None:
    if log.now.clocks.is_held:
        raise Refused(_("An admin has paused this game. That must wait until they end the pause."))


def keep_held_game_open(log: Log) -> None:
    """A resignation that would finish the game would end an admin's pause with it."""
    if log.before.clocks.is_held and log.now.state.result:
        raise violations.Paused
