"""All that is stored about one person, but for credentials and what a running game withholds."""

from typing import Any

from django.db.models import Q, QuerySet

from accounts import mail
from accounts.models import User
from games.core import subscriptions
from games.core.models import Game
from games.core.models.game import OVER


def about(user: User) -> dict[str, Any]:
    data: dict[str, Any] = {
        "account": {
            "name": user.username,
            "mail_address": user.email,
            "is_address_confirmed": bool(mail.verified_address(user)),
            "time_zone": user.time_zone,
            "is_hiding": user.is_hiding,
            "bot_since": user.bot_since,
            "joined": user.date_joined,
            "last_sign_in": user.last_login,
        }
    }
    for name, (model, owner, fields, withhold) in sorted(subscriptions.exported.items()):
        rows = model._default_manager.filter(**{owner: user}).order_by("pk")
        data[name] = list(rows.values(*fields.split()))
        if withhold:
            withhold(data[name])
    return data


def games_that_are_over(user: User) -> QuerySet[Game]:
    theirs = Q(pk__in=user.seats.values("game")) | Q(host=user, is_imported=True)
    theirs |= Q(pk__in=user.former_seats.values("seat__game"))
    return Game.objects.filter(theirs, status__in=OVER).order_by("pk")
