"""What a deleted account leaves behind: its results, and no name."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.core.models import Game
from games.inbox.models import News
from games.lobby.table_names import NamesOf, numbered
from games.tournaments import access, changes, entries, titles
from games.tournaments.models import UNFINISHED, Tournament


def named_for(user: User) -> dict[int, str]:
    """The tournaments that they organised, and gave a name that holds one of their own."""
    names = dict(user.organised.values_list("pk", "name"))
    if not names:
        return {}
    own = NamesOf(user)
    return {key: name for key, name in names.items() if own.occur_in(name)}


def games_naming(user: User) -> list[int]:
    found = []
    for name in named_for(user).values():
        alike = Game.objects.filter(name__startswith=titles.shared_start(name))
        found += [pk for pk, title in alike.values_list("pk", "name") if titles.is_of(title, name)]
    return found


def take_name_off(game: Game, user: User) -> None:
    if any(titles.is_of(game.name, name) for name in named_for(user).values()):
        game.name = numbered(game)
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
