"""Django keeps a session that has expired until something deletes it."""

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.core.locking import giving_way, writing

AT_A_TIME = 20


def delete_expired() -> None:
    """Not `clearsessions`, which would take them all in one transaction."""
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    keys = list(expired.values_list("pk", flat=True))
    for first in giving_way(range(0, len(keys), AT_A_TIME)):
        with writing():
            expired.filter(pk__in=keys[first : first + AT_A_TIME]).delete()
