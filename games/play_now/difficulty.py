"""How hard a person likes their games against bots."""

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.core.refusals import Refused
from games.play_now.models import Difficulty

USUAL = "easy"
OPPONENTS = {
    "easy": ("easy", "easy", "normal"),
    "normal": ("normal",) * 3,
    "hard": ("hard",) * 3,
    "expert": ("expert",) * 3,
}
NAMES = {
    "easy": pgettext_lazy("difficulty", "Easy"),
    "normal": pgettext_lazy("difficulty", "Normal"),
    "hard": pgettext_lazy("difficulty", "Hard"),
    "expert": pgettext_lazy("difficulty", "Expert"),
}


def of(user: User | AnonymousUser) -> str:
    chosen = Difficulty.objects.filter(user=user.pk).first() if user.pk else None
    return chosen.level if chosen else USUAL


def check(level: str) -> None:
    if level and level not in OPPONENTS:
        raise Refused(_("Choose how hard the bots are to play."))


def choose(user: User, level: str) -> tuple[str, ...]:
    """The bots of that level, which is remembered, or of the last one. The user must be locked."""
    check(level)
    if level:
        Difficulty(user=user, level=level).save()
    return OPPONENTS[level or of(user)]
