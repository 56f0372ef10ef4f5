"""The points on which the games are compared. Each rulebook gives its own answers."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rulebook.book import Rulebook

TOPICS = {
    "winning": _("Winning"),
    "room": _("Room on a tile"),
    "ships": _("Ships"),
    "swimming": _("Swimming"),
    "sinking": _("Sinking"),
    "new_ship": _("A ship under a tile"),
    "whirlpools": _("Whirlpools"),
    "creatures": _("Creatures"),
    "dolphins": _("Dolphins"),
    "hand": _("Tiles in hand"),
    "end": _("The end"),
}


def compare(books: Collection[Rulebook]) -> list[tuple[StrOrPromise, list[StrOrPromise]]]:
    return [(title, [book.in_brief[topic] for book in books]) for topic, title in TOPICS.items()]
