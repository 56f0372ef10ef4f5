"""All that is stored about one person, but for credentials and what a running game withholds."""

from typing import Any, NamedTuple

from django.db.models import Model, Q, QuerySet

from accounts import mail
from accounts.models import FormerName, Token, User
from games.models import Game, Seat
from games.models.blocks import Block
from games.models.chat import ChatLine, ChatReader
from games.models.clocks import FormerSitter, SubstituteLink, Vacation
from games.models.game import OVER
from games.models.invitations import Invitation
from games.models.notices import Destination, Notice, Recipient
from games.models.orders import Orders
from games.models.ratings import RatedSeat, Rating
from games.models.reports import Report


class Section(NamedTuple):
    model: type[Model]
    owner: str
    fields: str
    """Named one by one, so that a secret which a model gains later stays out."""


SECTIONS = {
    "former_names": Section(FormerName, "user", "name"),
    "seats": Section(Seat, "user", "game game__name game__ruleset game__status number joined"),
    "former_seats": Section(FormerSitter, "user", "seat__game seat__number"),
    "hosted": Section(Game, "host", "id name ruleset options status is_public created"),
    "orders": Section(Orders, "user", "game plan defence defended notes tags"),
    "chat": Section(ChatLine, "user", "game text created is_hidden"),
    "chat_settings": Section(ChatReader, "user", "game is_muted"),
    "ratings": Section(Rating, "user", "ruleset mu sigma games"),
    "rated_games": Section(RatedSeat, "rating__user", "game place change"),
    "invitations_received": Section(Invitation, "user", "game by__username created is_declined"),
    "invitations_sent": Section(Invitation, "by", "game user__username created is_declined"),
    "substitute_links": Section(SubstituteLink, "by", "seat__game seat__number created"),
    "vacations": Section(Vacation, "user", "starts ends"),
    "notice_destinations": Section(Destination, "user", "transport kinds created"),
    "quiet_hours": Section(Recipient, "user", "quiet_from quiet_until"),
    "notices": Section(Notice, "user", "game kind transport created sent"),
    "reports": Section(Report, "reporter", "topic game text created answer answered"),
    "blocks": Section(Block, "user", "blocked__username"),
    "tokens": Section(Token, "user", "name created last_used"),
}


def about(user: User) -> dict[str, Any]:
    data: dict[str, Any] = {
        "account": {
            "name": user.username,
            "mail_address": user.email,
            "is_address_confirmed": bool(mail.verified_address(user)),
            "time_zone": user.time_zone,
            "joined": user.date_joined,
            "last_sign_in": user.last_login,
        }
    }
    for name, (model, owner, fields) in SECTIONS.items():
        rows = model._default_manager.filter(**{owner: user}).order_by("pk")
        data[name] = list(rows.values(*fields.split()))
    # A plan names values, and an explorer placed by hand may have followed it.
    games = Game.objects.filter(pk__in=user.orders.values("game"))
    closed = {game.pk for game in games if not (game.is_over or "open_values" in game.options)}
    for orders in data["orders"]:
        if orders["game"] in closed:
            del orders["plan"]
    return data


def games_that_are_over(user: User) -> QuerySet[Game]:
    theirs = Q(pk__in=user.seats.values("game")) | Q(host=user, is_imported=True)
    return Game.objects.filter(theirs, status__in=OVER).order_by("pk")
