"""Who may know of a tournament, and the lists of them. No list reads a round or a game."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.crypto import constant_time_compare

from accounts.models import User
from games.tournaments.models import Entrant, Part, Round, Stage, Tournament


def admit(tournament: Tournament, user: User | AnonymousUser, invite: str = "") -> Tournament:
    """Raises `Tournament.DoesNotExist`, since a stranger is not to learn that it exists.

    Its link needs no account, so that a screen on a club's wall needs none.
    """
    if constant_time_compare(invite, tournament.invite):
        return tournament
    if user.is_authenticated and (
        tournament.is_public
        or tournament.organiser_id == user.pk
        or tournament.entrants.filter(user=user).exists()
    ):
        return tournament
    raise Tournament.DoesNotExist


def find(tournament_id: int, user: User | AnonymousUser, invite: str = "") -> Tournament:
    return admit(Tournament.objects.select_related("organiser").get(pk=tournament_id), user, invite)


def listed() -> QuerySet[Tournament]:
    """The newest first, each with its number of `players` and its `current_round`."""
    entered = Entrant.objects.filter(tournament=OuterRef("pk"), part=Part.ENTERED)
    counted = entered.values("tournament").annotate(count=Count("pk")).values("count")
    rounds = Round.objects.filter(tournament=OuterRef("pk")).order_by("-number").values("number")
    return (
        Tournament.objects.select_related("organiser")
        .annotate(players=Coalesce(Subquery(counted), 0), current_round=Subquery(rounds[:1]))
        .order_by("-pk")
    )


def own(user: User) -> Q:
    return Q(pk__in=user.entries.values("tournament").union(user.organised.values("pk")))


def visible_to(user: User) -> QuerySet[Tournament]:
    """A suspended organiser's tournament gathers no more players from the list."""
    unattended = Q(status=Stage.OPEN, organiser__is_active=False)
    public = Q(is_public=True) & ~Q(status=Stage.CANCELLED) & ~unattended
    return listed().filter(own(user) | public)
