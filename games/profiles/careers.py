"""Players' results, for their profiles. All of it is read from summaries."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery

from accounts.models import User
from games.core.models import FormerSitter, Seat, Status
from games.core.models.game import OVER
from games.ratings.models import RatedSeat

SETTLED_AFTER = 5
"""With fewer rated games than this, a rating is marked as provisional."""


@dataclass
class Tally:
    """The finished games of one ruleset that one person began."""

    games: int = 0
    wins: int = 0
    par: float = 0
    """The wins that an average player would have had at tables of those sizes."""
    left: int = 0
    scores: list[int] = field(default_factory=list)
    """Of the games that they played to the natural end."""

    @property
    def mean_score(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None

    @property
    def best_score(self) -> int | None:
        return max(self.scores, default=None)


def history(player: User, viewer: User) -> QuerySet[Seat]:
    """The player's seats at games that are over, newest first.

    Each has its rating `change`, `is_rated_as_left`, and `is_own` unless they came as a substitute.
    """
    rated = RatedSeat.objects.filter(game=OuterRef("game"), rating__user=player)
    return (
        seen_by(viewer, player)
        .annotate(change=Subquery(rated.values("change")[:1]))
        .annotate(is_rated_as_left=_is_rated_as_left(player))
        .annotate(is_own=Exists(Seat.objects.filter(_began(player), pk=OuterRef("pk"))))
        .select_related("game")
        .prefetch_related(Prefetch("game__seats", Seat.objects.select_related("user")))
        .order_by("-game__updated", "-game_id")
    )


def tallies(player: User, viewer: User) -> dict[str, Tally]:
    found: dict[str, Tally] = defaultdict(Tally)
    seats = seen_by(viewer, player).filter(_began(player))
    # Asked for the finished ones, SQLite would go through all of the site's to find these.
    seats = seats.exclude(game__status__in=(Status.STOPPED, Status.VOID))
    rows = seats.annotate(has_left=_is_rated_as_left(player)).values_list(
        "number", "user", "bot", "has_left", "game__ruleset", "game__result", "game__resigned"
    )
    for number, last_sitter, bot, has_left, ruleset, result, resigned in rows:
        assert result
        tally = found[ruleset]
        tally.games += 1
        tally.par += 1 / len(result["scores"])
        if has_left or bot or last_sitter != player.pk or number in resigned:
            tally.left += 1
            continue
        tally.wins += number in result["winners"]
        if result["cause"] != "resignation":
            tally.scores.append(result["scores"][(number or 0) - 1])
    return dict(found)


def _is_rated_as_left(player: User) -> Exists:
    """Only this tells of a seat that somebody else played, and then gave back."""
    rated = RatedSeat.objects.filter(game=OuterRef("game"), rating__user=player)
    return Exists(rated.filter(has_left=True))


def _began(player: User) -> Q:
    """Of the seats that they have had, those in which nobody sat before them."""
    stays = FormerSitter.objects.filter(seat=OuterRef("pk"))
    earlier = FormerSitter.objects.filter(seat=OuterRef("seat"), until__lt=OuterRef("until"))
    first = stays.filter(~Exists(earlier), user=player, until__isnull=False)
    return Q(~Exists(stays)) | Q(Exists(first))


def seen_by(viewer: User, player: User) -> QuerySet[Seat]:
    """A private game counts only for those who sat in it."""
    had = player.seats.order_by().values("pk").union(player.former_seats.values("seat"))
    visited = viewer.seats.order_by().values("game").union(viewer.former_seats.values("seat__game"))
    return Seat.objects.filter(
        Q(game__is_public=True) | Q(game__in=visited),
        pk__in=had,
        game__status__in=OVER,
        game__is_imported=False,
        game__is_shared=False,
        game__is_played_on=False,
    )
