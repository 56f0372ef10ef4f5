"""The site's members, as one of them may see the others."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Prefetch, Q, QuerySet

from accounts.models import User
from games.blocks.models import Block
from games.presence import services as presence
from games.ratings.models import Rating

A_PAGE = 30


def is_around_for(viewer: User) -> Q:
    """To somebody whom they have blocked, a person seems to hide."""
    return presence.is_around() & ~Q(pk__in=Block.objects.filter(blocked=viewer).values("user"))


def is_around(player: User, viewer: User) -> bool:
    return not viewer.is_guest and _members().filter(is_around_for(viewer), pk=player.pk).exists()


def may_challenge(viewer: User, player: User) -> bool:
    """It does not ask whether the player has blocked the viewer, who is never told."""
    return (
        not viewer.is_guest and player != viewer and _listed(viewer).filter(pk=player.pk).exists()
    )


class Roll:
    """Those who are around and then the rest, each by name.

    The two are fetched apart, so that a page is read from an index and nobody else is sorted.
    """

    def __init__(self, viewer: User, part_of_name: str = "") -> None:
        people = _listed(viewer)
        if part_of_name:
            people &= User.objects.partly_named(part_of_name)
        self._people = people.order_by("search_key", "pk")
        self._is_around = is_around_for(viewer)
        self.around = people.filter(self._is_around).count()

    def pages(self) -> "Paginator[tuple[User, bool]]":
        # It asks only for the length and for slices.
        return Paginator(self, A_PAGE)  # type: ignore[arg-type]

    def __len__(self) -> int:
        return self._people.count()

    def __getitem__(self, span: slice) -> list[tuple[User, bool]]:
        """Each member, with their ratings fetched, and whether they are around."""
        start, stop = span.start, span.stop
        here = _ids(self._people.filter(self._is_around), start, min(stop, self.around))
        rest = _ids(self._people.exclude(self._is_around), start - self.around, stop - self.around)
        found = with_ratings().in_bulk([*here, *rest])
        return [(found[pk], pk in here) for pk in dict.fromkeys([*here, *rest]) if pk in found]


def with_ratings() -> QuerySet[User]:
    rated = Rating.objects.filter(games__gt=0).order_by("ruleset")
    return User.objects.prefetch_related(Prefetch("ratings", rated))


def _ids(people: QuerySet[User, Any], start: int, stop: int) -> list[int]:
    return list(people.values_list("pk", flat=True)[max(start, 0) : max(start, stop, 0)])


def _members() -> QuerySet[User]:
    # An account that is being deleted is not active either.
    return User.objects.filter(is_active=True, is_guest=False)


def _listed(viewer: User) -> QuerySet[User]:
    return _members().exclude(pk__in=viewer.blocks.values("blocked"))
