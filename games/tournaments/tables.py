"""One table of a round: starting its game, and taking its result when that is over."""

from contextlib import suppress
from dataclasses import replace

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.clocks import stand_ins, vacations
from games.core import play
from games.core.locking import AccountGone
from games.core.log import Log
from games.core.models import Game, Seat, Status
from games.core.models.seat import SeedOrigin
from games.core.refusals import Refused
from games.engine.chance import site_seed
from games.lobby import setups
from games.tournaments import absences, changes, news, scoring, titles
from games.tournaments.models import Ending, Entrant, Happening, Part, RoundTable, Stage, Tournament


def start(table: RoundTable) -> None:
    """Does nothing the second time. A bot sits in for anyone who has left since the pairing."""
    entered = Entrant.objects.filter(pk__in=table.entrants, part=Part.ENTERED, user__is_active=True)
    people = {entrant.pk: entrant.user for entrant in entered.select_related("user")}
    # Whoever has closed their account this instant is not among them when the worker tries again.
    with (
        suppress(AccountGone),
        changes.holding(table.round.tournament_id, *people.values()) as tournament,
    ):
        table.refresh_from_db(fields=["game"])
        if not table.game_id and tournament.status == Stage.RUNNING:
            _deal(tournament, table, [people.get(entrant) for entrant in table.entrants])
            changes.announce(tournament)


def _deal(tournament: Tournament, table: RoundTable, people: list[User | None]) -> None:
    """The pairing gave the order of play, so the game does not claim that it was drawn."""
    game = table.game = Game()
    name = titles.of_table(tournament.name, table.round.number, table.number)
    setup = replace(tournament.setup, name=name, size=len(people))
    setups.arrange(game, setup)
    game.save()
    table.save(update_fields=["game"])
    seats = Seat.objects.bulk_create(
        Seat(
            game=game,
            number=number,
            user=user,
            bot="" if user else stand_ins.LEVEL,
            seed=site_seed(game.secret, number),
            seed_origin=SeedOrigin.SITE,
        )
        for number, user in enumerate(people, start=1)
    )
    play.begin(game)
    if vacations.is_anyone_away(seats):
        with play.appending(game.pk) as log:
            vacations.note_changes(log, seats)


def take_result(log: Log) -> None:
    """An ordinary move makes no query here."""
    game = log.game
    if not game.is_over or (log.before.course.is_over and game.status != Status.VOID):
        return
    found = RoundTable.objects.filter(game=game).select_related("round").first()
    if found is None or log.before.course.halt == log.now.course.halt == Status.VOID:
        return
    with changes.changing(found.round.tournament_id) as tournament:
        table = RoundTable.objects.get(pk=found.pk)
        if not table.ending:
            _score(log, tournament, table)
        if game.status == Status.VOID:
            table.ending, table.scores = Ending.VOID, []
            table.places = [place and 1 for place in table.places]
            details = {"round": found.round.number, "table": table.number}
            tournament.events.create(kind=Happening.VOIDED, details=details)
        table.save()


def _score(log: Log, tournament: Tournament, table: RoundTable) -> None:
    state, entrants = log.now.state, Entrant.objects.in_bulk(table.entrants)
    table.scores = list(state.result.scores if state.result else log.game.rules.scores(state))
    table.ending = Ending.PLAYED if state.result else Ending.STOPPED
    counted: list[int | None] = []
    for number, key in enumerate(table.entrants, start=1):
        entrant, seat = entrants[key], log.seat(number)
        is_theirs = entrant.user_id is not None and seat.user_id == entrant.user_id
        is_missing = is_theirs and absences.is_missing(log, number)
        has_left = not is_theirs or is_missing or number in state.resigned
        counted.append(
            None if has_left or entrant.part == Part.REMOVED else table.scores[number - 1]
        )
        is_in = tournament.status == Stage.RUNNING and entrant.part == Part.ENTERED
        if is_in and is_missing and not absences.has_moved(log.game, number):
            entrant.part = Part.ABSENT
            entrant.save()
            news.tell(tournament, [entrant], news.Personal.NO_SHOW)
    table.places = scoring.places_by(counted)


def vet_substitute(game: Game, user: User) -> None:
    """A rival could play the seat for or against anyone. Its own entrant may come back to it."""
    table = RoundTable.objects.filter(game=game).select_related("round").first()
    if table is None:
        return
    rivals = Entrant.objects.filter(~Q(pk__in=table.entrants), tournament=table.round.tournament_id)
    if rivals.filter(user=user).exists():
        raise Refused(
            _("A player in a tournament cannot be a substitute at another of its tables.")
        )
