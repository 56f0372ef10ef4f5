from datetime import timedelta

from django import template
from django.db.models import Case, Exists, OuterRef, Q, When
from django.utils import timezone

from accounts.models import User
from games.core.models import Game
from games.tournaments import access, terms_in_words
from games.tournaments.models import UNFINISHED, Part, RoundTable, Stage, Tournament

register = template.Library()
register.filter(terms_in_words.in_brief)
register.filter(terms_in_words.stated)
register.filter(terms_in_words.scale)

SHOWN = 10
SHOWN_AFTER_THE_END = timedelta(days=2)


@register.simple_tag
def tournaments_of(user: User) -> list[Tournament]:
    """For My games, in one query. Those that may be waiting on the user come first."""
    entry = user.entries.filter(tournament=OuterRef("pk"), part=Part.ENTERED)
    lately = Q(status=Stage.FINISHED, ended__gt=timezone.now() - SHOWN_AFTER_THE_END)
    own = access.listed().filter(access.own(user), Q(status__in=UNFINISHED) | lately)
    own = own.annotate(is_unchecked=Exists(entry.filter(is_checked_in=False)))
    checking_in = Q(status=Stage.OPEN, check_in_opened__isnull=False)
    rank = Case(
        When(checking_in | Q(break_began__isnull=False), then=0), When(lately, then=2), default=1
    )
    return list(own.alias(rank=rank).order_by("rank", "-pk")[:SHOWN])


@register.simple_tag
def table_in_tournament(game: Game) -> RoundTable | None:
    """A tournament’s game has no drawn order and no host, so other games cost no query."""
    if game.is_order_drawn or game.host_id:
        return None
    return RoundTable.objects.filter(game=game).select_related("round__tournament").first()
