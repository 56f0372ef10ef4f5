"""Who is told of what, a few people to a transaction, and what a tournament waits on people for."""

from collections import defaultdict
from collections.abc import Iterable, Set
from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.locking import giving_way
from games.inbox import services as inbox
from games.inbox.waits import Wait
from games.notices.models import Kind as Topic
from games.tournaments import changes
from games.tournaments.models import Entrant, Happening, Part, Stage, Tournament, TournamentEvent
from games.tournaments.sheet import Sheet, sheet_of

TOLD_AT_A_TIME = 8


class Personal(StrEnum):
    """News for one player. `Happening` has the kinds that are for everyone."""

    BYE = "tournament_bye"
    SITTING_OUT = "tournament_sitting_out"
    LEFT_OUT = "tournament_left_out"
    NO_SHOW = "tournament_no_show"
    EXPELLED = "tournament_expelled"
    NOT_IN_FINAL = "tournament_not_in_final"
    YOURS_TO_BEGIN = "tournament_yours_to_begin"


TOPICS: dict[str, Topic] = {
    **dict.fromkeys([Happening.CHECK_IN, Personal.BYE, Personal.YOURS_TO_BEGIN], Topic.STARTED),
    **dict.fromkeys([Happening.FINISHED, Happening.CORRECTED], Topic.FINISHED),
    **dict.fromkeys([Personal.SITTING_OUT, Personal.LEFT_OUT, Personal.NO_SHOW], Topic.REPLACED),
    **dict.fromkeys([Happening.CHANGED, Happening.CANCELLED, Personal.EXPELLED], Topic.LOBBY),
    Happening.EXTENDED: Topic.CLOCK,
}
"""The rest stays in the inbox."""


def subject_of(tournament: Tournament) -> inbox.Subject:
    return inbox.Subject(tournament.name, tournament.get_absolute_url())


def tell(tournament: Tournament, entrants: Iterable[Entrant], kind: Personal) -> None:
    inbox.tell(_reachable(one.user_id for one in entrants), kind, subject=subject_of(tournament))


def spread(tournament: Tournament) -> None:
    """Carry each event to every inbox once, even if a worker is killed on the way."""
    events = list(tournament.events.exclude(told_up_to=None).order_by("pk"))
    if not events:
        return
    sheet = sheet_of(tournament)
    placed = {row.player for row in sheet.standings}
    for event in events:
        for _step in giving_way(range(0, len(sheet.entrants) or 1, TOLD_AT_A_TIME)):
            _tell_a_few(sheet, event, placed)


def _tell_a_few(sheet: Sheet, event: TournamentEvent, placed: Set[int]) -> None:
    with changes.holding(event.tournament_id) as tournament:
        event.refresh_from_db(fields=["told_up_to"])
        if event.told_up_to is None:
            return
        untold = [one for one in sheet.entrants.values() if one.pk > event.told_up_to]
        few, is_last = untold[:TOLD_AT_A_TIME], len(untold) <= TOLD_AT_A_TIME
        organiser = tournament.organiser_id
        players = (one for one in few if one.user_id != organiser)
        kinds = {one.user_id: _for_player(sheet, event, one, one.pk in placed) for one in players}
        if is_last:
            kinds[organiser] = _for_organiser(sheet, event)
        readers = defaultdict(list)
        for user_id in _reachable(kinds):
            readers[kinds[user_id]].append(user_id)
        about = event.entrant_id and sheet.entrants.get(event.entrant_id)
        person = _reachable([about.user_id]) if about else []
        for kind, users in readers.items():
            if kind:
                inbox.tell(
                    users,
                    kind,
                    subject=subject_of(tournament),
                    person_id=person[0] if person else None,
                    reason=event.reason,
                    details=event.details,
                )
        # Even without news, the check-in may have ceased to wait on them.
        inbox.recount(readers.get(None, ()))
        event.told_up_to = None if is_last else few[-1].pk
        event.save(update_fields=["told_up_to"])


def _for_player(
    sheet: Sheet, event: TournamentEvent, entrant: Entrant, is_placed: bool
) -> StrEnum | None:
    kind = Happening(event.kind)
    if event.entrant_id == entrant.pk:
        return Personal.EXPELLED
    if entrant.part == Part.REMOVED or entrant.joined > event.created:
        return None
    if kind == Happening.PAIRED:
        return _of_pairing(sheet, event.details["round"], entrant)
    if kind in (Happening.CORRECTED, Happening.VOIDED, Happening.FINISHED, Happening.CANCELLED):
        return kind if is_placed else None
    is_answered = kind == Happening.CHECK_IN and entrant.is_checked_in
    return kind if entrant.part == Part.ENTERED and not is_answered else None


def _of_pairing(sheet: Sheet, number: int, entrant: Entrant) -> Personal | None:
    """Whoever has a table hears that its game has started."""
    paired = sheet.rounds[number - 1]
    if any(entrant.pk in table.entrants for table in sheet.tables[number]):
        return None
    if entrant.pk in paired.byes:
        return Personal.BYE
    if entrant.pk in paired.sitting_out:
        return Personal.SITTING_OUT
    if number == 1 and entrant.part == Part.ABSENT:
        return Personal.LEFT_OUT
    return Personal.NOT_IN_FINAL if paired.is_final and entrant.part == Part.ENTERED else None


def _for_organiser(sheet: Sheet, event: TournamentEvent) -> StrEnum | None:
    if event.by_organiser:
        return None
    if event.kind == Happening.BREAK:
        return Personal.YOURS_TO_BEGIN
    if event.kind not in (Happening.CHECK_IN, Happening.PAIRED):
        return Happening(event.kind)
    playing = sheet.entrant_of(sheet.tournament.organiser_id)
    if playing:
        return _for_player(sheet, event, playing, is_placed=True)
    is_own_doing = event.kind == Happening.CHECK_IN and not sheet.tournament.starts
    return None if is_own_doing else Happening(event.kind)


def _reachable(user_ids: Iterable[int | None]) -> list[int]:
    """Nothing new may point to an account that is being deleted."""
    users = User.objects.filter(pk__in=[key for key in user_ids if key], deletion_due=None)
    return list(users.values_list("pk", flat=True))


def waits_on(user: User) -> list[Wait]:
    unchecked = user.entries.filter(
        part=Part.ENTERED,
        is_checked_in=False,
        tournament__status=Stage.OPEN,
        tournament__check_in_opened__isnull=False,
    )
    held = user.organised.filter(break_began__isnull=False)
    found = Tournament.objects.filter(
        pk__in=unchecked.values("tournament").union(held.values("pk"))
    )
    waits = []
    for one in found:
        path = one.get_absolute_url()
        if one.break_began:
            waits.append(
                Wait(None, _("Begin the next round"), one.break_began, one.break_ends, path)
            )
        elif one.check_in_opened:
            waits.append(Wait(None, _("Check in"), one.check_in_opened, one.starts, path))
    return waits
