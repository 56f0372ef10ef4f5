"""What a suspended person is told, once they have shown that the account is theirs."""

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.models import User


def explanation(user: User) -> str:
    if not user.suspension_reason:
        return _("This account is suspended. Ask whoever runs this site about it.")
    text = _("This account is suspended. An admin gave this reason: “%(reason)s”")
    return text % {"reason": user.suspension_reason}


def subject_of(session: SessionBase) -> User | None:
    """Whose suspension has ended this session. None if something else had ended it before."""
    if SESSION_KEY not in session:
        return None
    user = User.objects.filter(pk=session[SESSION_KEY]).first()
    if user is None or not user.is_suspended:
        return None
    proof = session.get(HASH_SESSION_KEY, "")
    return user if constant_time_compare(proof, user.session_hash_before_suspension()) else None
