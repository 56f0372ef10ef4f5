"""What a deleted account leaves behind: its results, and no name."""

import re

from django.utils.translation import gettext as _

from accounts.models import User
from games.core.models import Game
from games.inbox.models import News
from games.lobby.table_names import NamesOf
from games.tournaments import access, changes, entries
from games.tournaments.models import UNFINISHED, Tournament
from games.tournaments.tables import BEFORE_NUMBERS


def named_for(user: User) -> list[int]:
    """The tournaments that they organised, and gave a name that holds one of their own."""
    names = dict(user.organised.values_list("pk", "name"))
    if not names:
        return []
    words = "|".join(map(re.escape, NamesOf(user).names))
    own_name = re.compile(rf"(?<!\w)({words})(?!\w)", re.IGNORECASE)
    return [key for key, name in names.items() if own_name.search(name)]


def games_naming(user: User) -> list[int]:
    games = Game.objects.filter(round_table__round__tournament__in=named_for(user))
    return list(games.filter(name__contains=BEFORE_NUMBERS).values_list("pk", flat=True))


def take_name_off(game: Game, user: User) -> None:
    if Game.objects.filter(pk=game.pk, round_table__round__tournament__in=named_for(user)).exists():
        game.name = _("Table %(number)d") % {"number": game.pk}
        game.save(update_fields=["name"])


def erase(user: User) -> None:
    """A tournament whose organiser has gone goes on by itself, if it has started or has a start."""
    named = named_for(user)
    for found in Tournament.objects.filter(access.own(user)).order_by("pk"):
        if found.status not in UNFINISHED and found.pk not in named:
            continue
        with changes.changing(found.pk) as tournament:
            if found.pk in named:
                tournament.name = _("Tournament %(number)d") % {"number": found.pk}
                News.objects.filter(path=found.get_absolute_url()).update(title=tournament.name)
            if tournament.organiser_id == user.pk:
                tournament.organiser = None
            for entrant in tournament.entrants.filter(user=user):
                entries.withdraw(tournament, entrant)
