"""Players' complaints. `powers.answer` closes one."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.allowances import Allowance, TooManyRequests
from accounts.models import User
from games.chat.models import ChatLine
from games.core import access
from games.core.locking import writing
from games.core.models import Game
from games.core.refusals import Refused
from games.moderation.models import Report, Topic

MAX_UNANSWERED = 10
FILED = Allowance("report", most=20, seconds=24 * 60 * 60)


class Subject(NamedTuple):
    topic: Topic
    game: Game | None = None
    line: ChatLine | None = None
    person: User | None = None


def subject(user: User, kind: str, pk: int) -> Subject:
    """A `game`, `line` or `user`. Raises `ObjectDoesNotExist` unless this user can see it."""
    if kind == "game":
        return Subject(Topic.GAME, access.visit(pk, user).game)
    if kind == "line":
        line = ChatLine.objects.get(pk=pk, game__seats__user=user, is_hidden=False)
        return Subject(Topic.LINE, line.game, line, line.user)
    return Subject(Topic.PERSON, person=User.objects.get(pk=pk))


def file(user: User, about: Subject, text: str) -> Report:
    if about.person == user:
        raise Refused(_("You cannot report yourself."))
    with writing(user, about.person):
        unanswered = user.reports.filter(answered=None)
        if repeat := unanswered.filter(text=text, **about._asdict()).first():
            return repeat
        if unanswered.count() >= MAX_UNANSWERED:
            refusal = _("You have %(limit)d reports waiting. Send this once one is answered.")
            raise Refused(refusal % {"limit": MAX_UNANSWERED})
        try:
            FILED.spend(user.pk)
        except TooManyRequests as too_many:
            limit = _("At most %(limit)d reports a day.") % {"limit": FILED.most}
            raise Refused(f"{limit} {too_many.advice}") from None
        seq = about.game.seq if about.game and about.game.started else None
        return user.reports.create(text=text, seq=seq, **about._asdict())
