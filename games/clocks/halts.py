"""Pausing, resuming and voiding a game outright. A table that must agree first uses votes.py."""

from accounts.models import User
from games.core import play
from games.core.models import Actor
from games.engine.actions import Note
from games.engine.course import PAUSED, VOID


def pause(game_id: int, actor: Actor) -> None:
    """Like `resume` and `void`, it raises the engine's `GameOver` if it comes too late."""
    with play.appending(game_id) as log:
        if log.now.course.halt != PAUSED:
            log.append(None, Note(PAUSED), actor)


def resume(game_id: int, actor: Actor) -> None:
    with play.appending(game_id) as log:
        if log.now.course.halt:
            log.append(None, Note("resume"), actor)


def void(game_id: int, actor: Actor) -> None:
    with play.appending(game_id) as log:
        log.append(None, Note(VOID), actor)


def end_pause(game_id: int, user: User) -> None:
    with play.appending(game_id) as log:
        seat = log.playing_seat(user)
        if log.game.is_paused:
            log.append(seat, Note("resume"), Actor.PLAYER)
