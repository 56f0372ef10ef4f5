"""Whether an admin may see a running game's secrets. `interventions.reveal` is how one comes to."""

from datetime import timedelta

from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from accounts.models import User
from games.clocks import seating
from games.core.models import Game
from games.moderation.models import Deed

LOOK_LASTS = timedelta(minutes=30)


def may_see_secrets(user: User | AnonymousUser, game: Game) -> bool:
    if not (isinstance(user, User) and user.is_staff and user.has_perm("games.reveal_secrets")):
        return False
    since = timezone.now() - LOOK_LASTS
    looks = game.audit_entries.filter(deed=Deed.REVEAL, admin=user, created__gt=since)
    return looks.exists() and not seating.has_sat(user, game)
