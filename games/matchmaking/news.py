"""What searching puts in a person's inbox, and when it waits on them."""

from collections.abc import Iterable
from enum import StrEnum

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from accounts.models import User
from games.core.models import Pace
from games.inbox import services as inbox
from games.inbox.models import News
from games.inbox.waits import Wait
from games.inbox.wording import Words
from games.lobby import services as lobby
from games.matchmaking.models import Search, TableAlert
from games.notices.models import Kind as Topic
from games.wording.rulesets import WORDING


class Kind(StrEnum):
    FOUND = "search_found"
    FELL_THROUGH = "search_fell_through"
    MISSED = "search_missed"
    ENDED = "search_ended"
    TABLE_OPEN = "alert_table_open"
    SOMEONE_LOOKING = "alert_someone_looking"


SENTENCES = {
    Kind.FOUND: (
        gettext_noop("Players have been found for {game}. Are you there?"),
        gettext_noop("Say so at once, or they will look for somebody else."),
    ),
    Kind.FELL_THROUGH: (
        gettext_noop("Not everyone came for {game}"),
        gettext_noop("Your search goes on, and you have kept your place."),
    ),
    Kind.MISSED: (
        gettext_noop("You missed a table for {game}"),
        gettext_noop("You did not answer in time, so your search has ended."),
    ),
    Kind.ENDED: (
        gettext_noop("Nobody was found for {game}"),
        gettext_noop("Your search has ended. You can search again, or play against bots."),
    ),
    Kind.TABLE_OPEN: (
        gettext_noop("A table has opened for {game}"),
        gettext_noop("You asked to hear of it. You can stop that under Find me a game."),
    ),
    Kind.SOMEONE_LOOKING: (
        gettext_noop("Somebody is looking for players for {game}"),
        gettext_noop("You asked to hear of it. You can stop that under Find me a game."),
    ),
}
TOPICS: dict[str, Topic] = {
    Kind.FOUND: Topic.STARTED,
    Kind.TABLE_OPEN: Topic.INVITED,
    Kind.SOMEONE_LOOKING: Topic.INVITED,
}
"""The rest stays in the inbox."""


def game_in_words(ruleset: str, pace: str) -> str:
    return f"{WORDING[ruleset].short_title} ({Pace(pace).label})"


def words_of(news: News) -> Words:
    headline, detail = SENTENCES[Kind(news.kind)]
    return Words(_(headline).format(game=game_in_words(**news.details)), _(detail), news.path)


def tell(wishes: Iterable[Search | TableAlert], kind: Kind, path: str = "") -> None:
    subject = inbox.Subject(path=path or reverse("games:find"))
    for wish in wishes:
        details = {"ruleset": wish.ruleset, "pace": wish.pace}
        inbox.tell([wish.user_id], kind, subject=subject, details=details)


def changed(searches: Iterable[Search]) -> None:
    """Call it before asking anything of them. A question that is over is taken back, unsent."""
    users = [search.user_id for search in searches]
    News.objects.filter(user__in=users, kind__in=(Kind.FOUND, Kind.FELL_THROUGH)).delete()
    inbox.recount(users)
    lobby.announce_to([lobby.PUBLIC_GROUP])


def waits_on(user: User) -> list[Wait]:
    asked = Search.objects.filter(user=user, is_there=False, match__isnull=False)
    wanted = gettext_lazy("Are you there?")
    return [
        Wait(None, wanted, since, ends, reverse("games:find"))
        for since, ends in asked.values_list("created", "match__ends")
    ]
