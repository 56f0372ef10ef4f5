"""From one round to the next. Any number of callers may be at it, and any may be killed.

A round is paired outside any transaction, and stored whole if nothing has changed meanwhile. Each
of its tables is then started in a transaction of its own.
"""

from collections.abc import Sequence
from random import Random

from django.utils import timezone

from games.blocks.models import Block
from games.core.locking import giving_way
from games.inbox import services as inbox
from games.tournaments import absences, changes, tables, terms
from games.tournaments.models import Happening, Part, RoundTable, Stage, Tournament
from games.tournaments.pairing import Pairing, pair
from games.tournaments.sheet import Sheet, sheet_of


def go_on(tournament_id: int, released_after: int | None = None) -> None:
    """Begin the next round if it is time, and start any table that has no game yet.

    `released_after` is the round after which the organiser has ended the break.
    """
    while not _move_on(tournament_id, released_after):
        pass
    waiting = RoundTable.objects.filter(
        round__tournament=tournament_id, round__tournament__status=Stage.RUNNING, game=None
    )
    for table in giving_way(list(waiting.select_related("round").order_by("number"))):
        tables.start(table)


def _move_on(tournament_id: int, released_after: int | None) -> bool:
    """False if the tournament changed while this was thinking, so that it must think again."""
    seen = Tournament.objects.select_related("organiser").get(pk=tournament_id)
    playing = RoundTable.objects.filter(round__tournament=seen, ending="")
    if seen.status != Stage.RUNNING or playing.exists():
        return True
    sheet = sheet_of(seen)
    players, sitting_out = _who_can_play(sheet)
    is_over = len(players) < 2 or len(sheet.rounds) >= seen.round_count + seen.has_final
    is_held = not is_over and released_after != len(sheet.rounds) and _is_held(sheet)
    if is_held and seen.break_began:
        return True
    pairing = None if is_over or is_held else _pairing(sheet, players)
    with changes.holding(tournament_id) as tournament:
        if tournament.revision != seen.revision:
            return False
        if pairing:
            _store(tournament, len(sheet.rounds) + 1, pairing, sitting_out)
        elif is_held:
            tournament.break_began = timezone.now()
            tournament.events.create(kind=Happening.BREAK, details={"round": len(sheet.rounds)})
        else:
            is_early = len(sheet.rounds) < seen.round_count + seen.has_final
            changes.end(tournament, Stage.FINISHED, details={"is_early": is_early})
        changes.save(tournament)
        inbox.recount([tournament.organiser_id])
    return True


def _is_held(sheet: Sheet) -> bool:
    """For the organiser to begin, as long as there is one and they do not take too long."""
    tournament, organiser = sheet.tournament, sheet.tournament.organiser
    if tournament.is_automatic or not sheet.rounds or not (organiser and organiser.is_active):
        return False
    return not tournament.break_ends or timezone.now() < tournament.break_ends


def _who_can_play(sheet: Sheet) -> tuple[list[int], list[int]]:
    """Those who get a table or a bye, and those who are entered but must sit this round out."""
    entered = [one for one in sheet.entrants.values() if one.part == Part.ENTERED and one.user]
    active = [one for one in entered if one.user and one.user.is_active]
    away = absences.on_long_vacation(sheet.tournament)
    present = [one for one in active if one.user_id not in away]
    # Vacations end no tournament early.
    players = {one.pk for one in (present if len(present) >= 2 else active)}
    return sorted(players), [one.pk for one in entered if one.pk not in players]


def _pairing(sheet: Sheet, players: Sequence[int]) -> Pairing:
    tournament, setup = sheet.tournament, sheet.tournament.setup
    seed = f"{tournament.seed}/{len(sheet.rounds) + 1}"
    ranked = [row for row in sheet.standings if row.player in players]
    if len(sheet.rounds) == tournament.round_count:
        Random(seed).shuffle(ranked)
        ranked.sort(key=lambda row: row.place)
        return Pairing([[row.player for row in ranked[: setup.size]]])
    earlier = [
        Pairing([table.entrants for table in sheet.tables[one.number]], one.byes)
        for one in sheet.rounds
    ]
    by_user = {sheet.entrants[player].user_id: player for player in players}
    blocks = Block.objects.filter(user__in=by_user).values_list("user", "blocked")
    apart = [(by_user[one], by_user[other]) for one, other in blocks if other in by_user]
    points = {row.player: row.points for row in ranked}
    allowed, is_last = terms.allowed_sizes(setup), len(earlier) + 1 == tournament.round_count
    return pair(points, earlier, setup.size, allowed, seed, apart, is_last=is_last)


def _store(tournament: Tournament, number: int, pairing: Pairing, sitting_out: list[int]) -> None:
    now, is_final = timezone.now(), number > tournament.round_count
    stored = tournament.rounds.create(
        number=number,
        is_final=is_final,
        byes=pairing.byes,
        sitting_out=[] if is_final else sitting_out,
        began=now,
        minutes=tournament.round_minutes,
        ends=now + tournament.round_length,
    )
    RoundTable.objects.bulk_create(
        RoundTable(round=stored, number=at, entrants=entrants)
        for at, entrants in enumerate(pairing.tables, start=1)
    )
    tournament.break_began = None
    tournament.events.create(kind=Happening.PAIRED, details={"round": number, "is_final": is_final})
