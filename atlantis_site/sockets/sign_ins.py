"""Tells a user's sockets when the session that opened them may have ended."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.live_sessions import signed_in_as
from accounts.models import User
from games.core.announcing import announce


def group_of(user_id: int) -> str:
    """Every socket of a user's listens here, and at any message checks its session again."""
    return f"account.{user_id}"


def is_live(session_key: str) -> bool:
    return signed_in_as(session_key) is not None


def is_suspended(user_id: int) -> bool:
    user = User.objects.filter(pk=user_id).first()
    return user is not None and user.is_suspended


def _tell(user_id: int) -> None:
    announce(group_of(user_id), {"type": "account.changed"})


@receiver(post_delete, sender=Session)
def _signed_out(instance: Session, **signal: Any) -> None:
    if user_id := instance.get_decoded().get(SESSION_KEY):
        _tell(user_id)


@receiver(post_delete, sender=User)
def _deleted(instance: User, **signal: Any) -> None:
    _tell(instance.pk)


@receiver(post_save, sender=User)
def _saved(instance: User, created: bool, update_fields: set[str] | None, **signal: Any) -> None:
    if not created and (update_fields is None or update_fields & {"password", "is_active"}):
        _tell(instance.pk)
