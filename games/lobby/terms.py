"""What somebody agrees to by taking a seat, and who has yet to agree to a change."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.core.models import Game, Pace, Seat
from games.core.refusals import Refused
from games.lobby.models import NewTerms
from games.lobby.setups import Setup, setup_of

Terms = dict[str, Any]

_CLOCK = ("pace", "minutes", "increment", "days", "on_timeout")
MAIN = ("ruleset", "options", *_CLOCK, "is_rated", "allows_bot_accounts")
"""The game, its pace and its rating. Whoever is seated is asked again if one of these changes."""

_PACES_OF = {
    "minutes": (Pace.LIVE,),
    "increment": (Pace.LIVE,),
    "days": (Pace.DAYS,),
    "on_timeout": (Pace.LIVE, Pace.DAYS),
}


class Outdated(Refused):
    def __init__(self) -> None:
        super().__init__(_("The host has changed the terms meanwhile. Read them, and try again."))


def of(game: Game) -> Terms:
    """All of its setup but the name. A clock that this pace does not use is no term."""
    unused = {
        name: getattr(Setup, name) for name, paces in _PACES_OF.items() if game.pace not in paces
    }
    terms = asdict(setup_of(game)) | unused | {"options": sorted(game.options)}
    del terms["name"]
    return terms


def fingerprint(game: Game) -> str:
    """A form sends it back, to say which terms its page showed."""
    return hashlib.sha256(json.dumps(of(game), sort_keys=True).encode()).hexdigest()[:16]


def require_current(game: Game, shown: str) -> None:
    if shown != fingerprint(game):
        raise Outdated


def differ_mainly(one: Terms, other: Terms) -> bool:
    return any(one[name] != other[name] for name in MAIN)


def asked(game: Game) -> QuerySet[Seat]:
    """The seats without whose agreement the game cannot start."""
    return game.seats.filter(new_terms__must_agree=True).select_related("user")


def must_agree(seat: Seat) -> bool:
    return hasattr(seat, "new_terms") and seat.new_terms.must_agree


def agreed_by_others(game: Game) -> dict[Seat, Terms]:
    """What each person but the host last agreed to."""
    seats = game.seats.exclude(user=None).exclude(user=game.host_id).select_related("new_terms")
    return {
        seat: seat.new_terms.agreed if hasattr(seat, "new_terms") else of(game) for seat in seats
    }


def put_to(game: Game, agreements: dict[Seat, Terms]) -> None:
    """Nobody is asked about terms that have come back to what they agreed to."""
    now = of(game)
    NewTerms.objects.filter(seat__game=game).delete()
    NewTerms.objects.bulk_create(
        NewTerms(seat=seat, agreed=agreed, must_agree=differ_mainly(agreed, now))
        for seat, agreed in agreements.items()
        if agreed != now
    )
