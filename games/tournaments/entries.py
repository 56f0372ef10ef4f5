"""What a player can do: enter, check in and withdraw."""

from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.blocks import services as blocks
from games.core.refusals import Refused
from games.inbox import services as inbox
from games.lobby.services import require_account
from games.lobby.setups import check_player
from games.tournaments import access
from games.tournaments.changes import changing
from games.tournaments.models import UNFINISHED, Entrant, Part, Stage, Tournament
from games.tournaments.terms import MOST_PLAYERS, specimen

# Each makes every open page of the tournament ask for itself again.
ENTRIES = Allowance("tournament_entries", most=60, seconds=60 * 60)


def join(tournament_id: int, user: User, invite: str = "") -> None:
    """Whoever enters during the check-in is there, and whoever enters late plays the next round."""
    ENTRIES.spend(user.pk)
    with changing(tournament_id, user) as tournament:
        access.admit(tournament, user, invite)
        require_account(user)
        entrant = tournament.entrants.filter(user=user).first()
        if reason := objection(tournament, entrant):
            raise Refused(reason)
        check_player(specimen(tournament.setup), user)
        # It does not say why: nobody is told that they are blocked.
        if not entrant and tournament.organiser and blocks.between(user, tournament.organiser):
            raise Refused(_("You cannot enter this tournament."))
        state = {"part": Part.ENTERED, "is_checked_in": tournament.is_checking_in}
        tournament.entrants.update_or_create(user=user, defaults=state)
        inbox.recount([user.pk])


def objection(tournament: Tournament, entrant: Entrant | None) -> str | None:
    """Why somebody cannot enter, or come back."""
    if tournament.status not in UNFINISHED:
        return _("This tournament is over.")
    if entrant and entrant.part == Part.ENTERED:
        return _("You have entered already.")
    if entrant and entrant.part == Part.REMOVED:
        return _("The organiser has removed you from this tournament.")
    if tournament.status == Stage.RUNNING:
        if not entrant and not tournament.allows_late_entries:
            return _("This tournament has started, and takes no late entries.")
        if tournament.rounds.count() >= tournament.round_count:
            return _("The last round has begun.")
    if not entrant and tournament.entrants.exclude(part=Part.REMOVED).count() >= MOST_PLAYERS:
        return _("This tournament is full, with %(most)d players.") % {"most": MOST_PLAYERS}
    return None


def check_in(tournament_id: int, user: User) -> None:
    ENTRIES.spend(user.pk)
    with changing(tournament_id) as tournament:
        entered = _entry(tournament, user)
        if not tournament.is_checking_in:
            raise Refused(_("The check-in is not open."))
        entered.is_checked_in = True
        entered.save()
        inbox.recount([user.pk])


def leave(tournament_id: int, user: User, invite: str = "") -> None:
    """Their results stay, and a game that they are playing is still theirs to finish."""
    ENTRIES.spend(user.pk)
    with changing(tournament_id) as tournament:
        withdraw(tournament, _entry(tournament, user, invite))
        inbox.recount([user.pk])


def withdraw(tournament: Tournament, entrant: Entrant) -> None:
    if tournament.status == Stage.OPEN:
        entrant.delete()
    elif tournament.status == Stage.RUNNING and entrant.part == Part.ENTERED:
        entrant.part = Part.WITHDRAWN
        entrant.save()


def entered_as_a_person(user: User) -> str:
    """Why this account cannot become a bot's yet, if it cannot."""
    entered = Tournament.objects.filter(
        status__in=UNFINISHED, entrants__user=user, entrants__part=Part.ENTERED
    )
    for tournament in entered:
        if tournament.setup.is_rated and not tournament.setup.allows_bot_accounts:
            reason = _("First withdraw from “%(name)s”, which is rated and does not allow bots.")
            return reason % {"name": tournament.name}
    return ""


def _entry(tournament: Tournament, user: User, invite: str = "") -> Entrant:
    access.admit(tournament, user, invite)
    if tournament.status not in UNFINISHED:
        raise Refused(_("This tournament is over."))
    entrant = tournament.entrants.filter(user=user, part=Part.ENTERED).first()
    if entrant is None:
        raise Refused(_("You are not in this tournament."))
    return entrant
