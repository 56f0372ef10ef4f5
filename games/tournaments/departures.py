"""What a deleted account leaves behind: its results, and no name."""

import re

from django.utils.translation import gettext as _

from accounts.models import User
from games.core.models import Game
from games.inbox.models import News
from games.lobby.table_names import NamesOf
from games.tournaments import access, changes, entries
from games.tournaments.models import UNFINISHED, Tournament


def erase(user: User) -> None:
    """A tournament whose organiser has gone goes on by itself, if it has started or has a start."""
    words = "|".join(map(re.escape, NamesOf(user).names))
    own_name = re.compile(rf"(?<!\w)({words})(?!\w)", re.IGNORECASE)
    theirs = list(Tournament.objects.filter(access.own(user)).order_by("pk"))
    named = {
        one.pk: one for one in theirs if one.organiser_id == user.pk and own_name.search(one.name)
    }
    # Games are locked before tournaments.
    for tournament in named.values():
        tournament.name = _("Tournament %(number)d") % {"number": tournament.pk}
        for game in Game.objects.filter(round_table__round__tournament=tournament).order_by("pk"):
            game.name = tournament.name
            game.save(update_fields=["name"])
        News.objects.filter(path=tournament.get_absolute_url()).update(title=tournament.name)
    for found in theirs:
        if found.status in UNFINISHED or found.pk in named:
            with changes.changing(found.pk) as tournament:
                if found.pk in named:
                    tournament.name = found.name
                if tournament.organiser_id == user.pk:
                    tournament.organiser = None
                for entrant in tournament.entrants.filter(user=user):
                    entries.withdraw(tournament, entrant)
