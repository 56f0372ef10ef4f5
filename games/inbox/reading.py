"""A person's news, ready for a page."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.models import User
from games.inbox.models import News
from games.inbox.wording import Words, words_of


class Item(NamedTuple):
    news: News
    words: Words


def news_of(user: User) -> QuerySet[News]:
    """The newest first."""
    sitters = ("game__seats__user", "game__seats__former_sitters__user")
    return user.news.select_related("game", "person").prefetch_related(*sitters).order_by("-pk")


def shown_by_its_page(user: User, game_id: int) -> QuerySet[News]:
    """A game's own page tells all its news but for the words of an admin."""
    return user.news.filter(game=game_id, reason="")


def worded(news: Iterable[News]) -> list[Item]:
    return [Item(one, words_of(one)) for one in news]
