"""What an organiser can do. None of it reaches into a game, or shows what is hidden in one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.core.locking import writing
from games.core.models.game import new_invite
from games.core.refusals import Refused
from games.inbox import services as inbox
from games.lobby.services import require_account
from games.lobby.setups import check_player
from games.tournaments import access, changes, opening, rounds, scoring, terms
from games.tournaments.models import (
    UNFINISHED,
    Ending,
    Happening,
    Part,
    RoundTable,
    Stage,
    Tournament,
)
from games.tournaments.terms import Terms

MOST_UNFINISHED = 10
LONGEST_REASON = 500
MOST_RULINGS = 500
"""Its page shows every one, so that none can be buried."""
CORRECTABLE_FOR = timedelta(days=7)
CREATED = Allowance("tournaments", most=20, seconds=24 * 60 * 60)
# Most of them put news in every player's inbox.
RULINGS = Allowance("tournament_rulings", most=120, seconds=60 * 60)


def create(organiser: User, chosen: Terms) -> Tournament:
    require_account(organiser)
    with writing(organiser):
        if organiser.organised.filter(status__in=UNFINISHED).count() >= MOST_UNFINISHED:
            reason = _("You already organise %(limit)d tournaments. Finish or cancel one first.")
            raise Refused(reason % {"limit": MOST_UNFINISHED})
        tournament = Tournament(organiser=organiser)
        terms.arrange(tournament, chosen)
        CREATED.spend(organiser.pk)
        changes.save(tournament)
    return tournament


def edit(tournament_id: int, organiser: User, chosen: Terms) -> None:
    """A new start or pace closes the check-in, since nobody has said that they are there for it."""
    with _organising(tournament_id, organiser, Stage.OPEN) as tournament:
        before = tournament.starts, tournament.is_live
        terms.arrange(tournament, chosen)
        table = terms.specimen(tournament.setup)
        for bot in User.objects.filter(
            entries__in=tournament.entrants.filter(part=Part.ENTERED), is_bot=True
        ):
            check_player(table, bot)
        if before != (tournament.starts, tournament.is_live):
            tournament.check_in_opened = None
            tournament.entrants.update(is_checked_in=False)
        _rule(tournament, Happening.CHANGED)


def revoke_invite(tournament_id: int, organiser: User) -> None:
    with _organising(tournament_id, organiser, *Stage) as tournament:
        tournament.invite = new_invite()


def open_check_in(tournament_id: int, organiser: User) -> None:
    with _organising(tournament_id, organiser, Stage.OPEN) as tournament:
        if not tournament.is_live:
            raise Refused(_("Only a live tournament has a check-in."))
        if tournament.is_checking_in:
            raise Refused(_("The check-in is open already."))
        opening.open_check_in(tournament)


def start(tournament_id: int, organiser: User) -> None:
    """If this is cut short after its first transaction, a worker starts the other tables."""
    with _organising(tournament_id, organiser, Stage.OPEN) as tournament:
        opening.start(tournament)
    rounds.go_on(tournament_id)


def next_round(tournament_id: int, organiser: User) -> None:
    with _organising(tournament_id, organiser, Stage.RUNNING) as tournament:
        if not tournament.break_began:
            raise Refused(_("No round is waiting to begin."))
        ended = tournament.rounds.count()
    rounds.go_on(tournament_id, released_after=ended)


def extend(tournament_id: int, organiser: User, minutes: int, reason: str) -> None:
    with _organising(tournament_id, organiser, Stage.RUNNING) as tournament:
        current = tournament.rounds.order_by("number").last()
        if current is None or not current.tables.filter(ending="").exists():
            raise Refused(_("No round is being played."))
        if minutes < 1:
            raise Refused(_("Give at least a minute."))
        terms.check_round_length(current.minutes + minutes)
        current.minutes += minutes
        current.ends += timedelta(minutes=minutes)
        current.save()
        details = {"round": current.number, "minutes": minutes}
        _rule(tournament, Happening.EXTENDED, details=details, reason=_checked(reason))


def remove(tournament_id: int, organiser: User, entrant_id: int, reason: str) -> None:
    """For good. They forfeit a game that they are playing, and go to the foot of the standings."""
    with _organising(tournament_id, organiser, *UNFINISHED) as tournament:
        entrant = tournament.entrants.exclude(part=Part.REMOVED).filter(pk=entrant_id).first()
        if entrant is None:
            raise Refused(_("That player is not in this tournament."))
        if entrant.user_id == organiser.pk:
            raise Refused(_("To give up your own place, withdraw."))
        entrant.part = Part.REMOVED
        entrant.save()
        _rule(tournament, Happening.REMOVED, entrant=entrant, reason=_checked(reason))


def correct(
    tournament_id: int,
    organiser: User,
    round_number: int,
    table_number: int,
    places: Sequence[scoring.Place],
    reason: str,
) -> None:
    """`places` is by seat. The game, its ratings and the rounds paired since are not changed."""
    with _organising(tournament_id, organiser, Stage.RUNNING, Stage.FINISHED) as tournament:
        if not is_correctable(tournament):
            refusal = _("Results can be corrected for %(days)d days after a tournament ends.")
            raise Refused(refusal % {"days": CORRECTABLE_FOR.days})
        tables = RoundTable.objects.filter(round__tournament=tournament).exclude(ending="")
        table = tables.filter(round__number=round_number, number=table_number).first()
        if table is None:
            raise Refused(_("That table has no result to correct."))
        size = len(table.entrants)
        if len(places) != size or not all(place is None or 1 <= place <= size for place in places):
            refusal = _("Give each of the %(size)d players a place from 1 to %(size)d, or none.")
            raise Refused(refusal % {"size": size})
        after = scoring.places_by([place and -place for place in places])
        if after == table.places and table.ending != Ending.VOID:
            raise Refused(_("That is the result already."))
        where = {"round": round_number, "table": table_number}
        details = {**where, "before": table.places, "after": after}
        table.places, table.ending = after, Ending.CORRECTED
        table.save()
        _rule(tournament, Happening.CORRECTED, details=details, reason=_checked(reason))


def is_correctable(tournament: Tournament) -> bool:
    if tournament.status == Stage.FINISHED and tournament.ended:
        return timezone.now() - tournament.ended <= CORRECTABLE_FOR
    return tournament.status == Stage.RUNNING


def cancel(tournament_id: int, organiser: User, reason: str) -> None:
    """Games that have started go on as ordinary games."""
    with _organising(tournament_id, organiser, *UNFINISHED) as tournament:
        changes.end(tournament, Stage.CANCELLED, reason=_checked(reason), by_organiser=True)


def _rule(tournament: Tournament, kind: Happening, **event: object) -> None:
    if tournament.events.filter(by_organiser=True).count() >= MOST_RULINGS:
        refusal = _("An organiser can make at most %(most)d changes to one tournament.")
        raise Refused(refusal % {"most": MOST_RULINGS})
    tournament.events.create(kind=kind, by_organiser=True, **event)


def _checked(reason: str) -> str:
    if not 0 < len(reason.strip()) <= LONGEST_REASON:
        raise Refused(_("Give a reason of up to %(most)d characters.") % {"most": LONGEST_REASON})
    return reason.strip()


@contextmanager
def _organising(tournament_id: int, user: User, *stages: Stage) -> Iterator[Tournament]:
    RULINGS.spend(user.pk)
    with changes.changing(tournament_id) as tournament:
        access.admit(tournament, user)
        if tournament.organiser_id != user.pk:
            raise Refused(_("Only the organiser can do that."))
        if tournament.status not in stages:
            raise Refused(_too_soon_or_late(tournament))
        yield tournament
        inbox.recount([user.pk])


def _too_soon_or_late(tournament: Tournament) -> str:
    if tournament.status == Stage.OPEN:
        return _("This tournament has not started.")
    if tournament.status == Stage.RUNNING:
        return _("This tournament has already started.")
    return _("This tournament is over.")
