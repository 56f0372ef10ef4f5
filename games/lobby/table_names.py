"""A table is named after its first host unless they chose otherwise, so it can outlast a name."""

import re
from functools import cache

from django.conf import settings
from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from games.core.models import Game


def suggested(name: str) -> str:
    return _("%(name)s’s table") % {"name": name}


def numbered(game: Game) -> str:
    """It is stored, so it must read the same in every language."""
    return f"Atlantis {game.pk}"


class NamesOf:
    """Every name that one person has had."""

    def __init__(self, user: User) -> None:
        self.user = user
        self.names = {user.username, *user.former_names.values_list("name", flat=True)}

    def tables_elsewhere(self) -> list[int]:
        """Those that were named for them, and that they left or that somebody else played again."""
        titles = [form.replace("\0", name) for form in _suggestions() for name in self.names]
        tables = Game.objects.filter(name__in=titles).order_by("pk")
        return [game.pk for game in tables if self._is_in_title(game)]

    def take_off(self, game: Game) -> None:
        """The game must be locked."""
        if self._is_in_title(game):
            Game.objects.filter(pk=game.pk).update(name=numbered(game))

    def occur_in(self, text: str) -> bool:
        words = "|".join(map(re.escape, self.names))
        return bool(re.search(rf"(?<!\w)({words})(?!\w)", text, re.IGNORECASE))

    def _is_in_title(self, game: Game) -> bool:
        if namesake := named_for(game.name):
            others = User.objects.filter(seats__game=game).exclude(pk=self.user.pk)
            if others.filter(Q(username=namesake) | Q(former_names__name=namesake)).exists():
                return False
            if game.host_id == self.user.pk:
                return True  # It may be a name from before the site kept former ones.
        return self.occur_in(game.name)


def named_for(title: str) -> str | None:
    patterns = (re.escape(form).replace("\0", "(.+)") for form in _suggestions())
    return next((match[1] for p in patterns if (match := re.fullmatch(p, title))), None)


@cache
def _suggestions() -> list[str]:
    """In each language, with a NUL for the name."""
    forms = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            forms.append(suggested("\0"))
    return forms
