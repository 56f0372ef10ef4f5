"""The lobbies that wait on a person: to agree to new terms, or to start."""

from collections.abc import Iterator

from django.db.models import Count, Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.models import Status
from games.inbox.waits import Wait


def lobbies(user: User) -> Iterator[Wait]:
    seats = user.seats.filter(game__status=Status.LOBBY).annotate(
        agreed=Count("game__seats")
        - Count("game__seats", filter=Q(game__seats__new_terms__must_agree=True))
    )
    rows = seats.order_by().values_list(
        "game", "game__updated", "game__host", "game__size", "agreed", "new_terms__must_agree"
    )
    for game, since, host, size, agreed, must_agree in rows:
        if must_agree:
            yield Wait(game, _("New terms: are you still in?"), since)
        elif host == user.pk and agreed == size:
            yield Wait(game, _("Ready to start"), since)
