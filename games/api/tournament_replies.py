"""What the API says of a tournament, which is what its page says."""

from datetime import datetime

from msgspec import Struct

from accounts.models import User
from games.api.replies import Settings, settings_in
from games.tournaments import scoring
from games.tournaments.models import Entrant, Part, Round, RoundTable, Stage, TournamentEvent
from games.tournaments.sheet import Sheet
from games.tournaments.wording import rounded


class TournamentTable(Struct):
    """Its lists are in the order of play. The last three are empty until its game is over."""

    number: int
    game: int | None
    """Null for the moment before it has been started."""
    players: list[str]
    ending: str | None
    """`played`, `stopped`, `void` or `corrected`."""
    scores: list[int]
    places: list[int | None]
    """Null is a forfeit."""
    points: list[float]


class TournamentRound(Struct):
    number: int
    is_final: bool
    began: datetime
    ends: datetime
    """When any game that is still running is stopped."""
    tables: list[TournamentTable]
    byes: list[str]
    sitting_out: list[str]


class TournamentStanding(Struct):
    place: int
    name: str
    is_bot: bool
    points: float
    opposition: float
    wins: float
    final_place: int | None


class TournamentPlayer(Struct):
    id: int
    """Of this entry, for removing it."""
    name: str
    is_bot: bool
    status: Part
    is_checked_in: bool


class TournamentRuling(Struct):
    kind: str
    """`changed`, `extended`, `removed`, `corrected` or `cancelled`."""
    time: datetime
    reason: str
    player: str | None
    round: int | None
    table: int | None


class Tournament(Settings):
    id: int
    status: Stage
    organiser: str | None
    round_count: int
    has_final: bool
    round_minutes: int
    is_automatic: bool
    allows_late_entries: bool
    starts: datetime | None
    is_checking_in: bool
    awaits_organiser: bool
    """Whether the next round is waiting to be begun."""
    invite: str | None
    """Only for its organiser and its players."""
    players: list[TournamentPlayer]
    rounds: list[TournamentRound]
    standings: list[TournamentStanding]
    rulings: list[TournamentRuling]


class TournamentListing(Struct):
    tournaments: list[Tournament]
    next_before: int | None


def described(sheet: Sheet, rulings: list[TournamentEvent], user: User) -> Tournament:
    stored, setup = sheet.tournament, sheet.tournament.setup
    allows_bots = setup.is_rated and setup.allows_bot_accounts
    return Tournament(
        **settings_in(setup, options=list(setup.options), allows_bot_accounts=allows_bots),
        id=stored.pk,
        status=Stage(stored.status),
        organiser=stored.organiser.username if stored.organiser else None,
        round_count=stored.round_count,
        has_final=stored.has_final,
        round_minutes=stored.round_minutes,
        is_automatic=stored.is_automatic,
        allows_late_entries=stored.allows_late_entries,
        starts=stored.starts,
        is_checking_in=stored.is_checking_in,
        awaits_organiser=stored.break_began is not None,
        invite=stored.invite if sheet.may_share(user.pk) else None,
        players=[
            TournamentPlayer(one.pk, _name(one), _is_bot(one), Part(one.part), one.is_checked_in)
            for one in sheet.entrants.values()
        ],
        rounds=[_round(sheet, one) for one in sheet.rounds],
        standings=[_standing(sheet, row) for row in sheet.standings],
        rulings=[_ruling(event) for event in rulings],
    )


def _round(sheet: Sheet, one: Round) -> TournamentRound:
    tables = [_table(sheet, table) for table in sheet.tables[one.number]]
    byes, sitting_out = _names(sheet, one.byes), _names(sheet, one.sitting_out)
    return TournamentRound(one.number, one.is_final, one.began, one.ends, tables, byes, sitting_out)


def _table(sheet: Sheet, table: RoundTable) -> TournamentTable:
    points = [] if table.round.is_final else list(map(rounded, scoring.points_at(table.played)))
    who = (table.number, table.game_id, _names(sheet, table.entrants))
    return TournamentTable(*who, table.ending or None, table.scores, table.places, points)


def _standing(sheet: Sheet, row: scoring.Standing) -> TournamentStanding:
    figures = rounded(row.points), rounded(row.opposition), rounded(row.wins)
    who = sheet.entrants[row.player]
    return TournamentStanding(row.place, _name(who), _is_bot(who), *figures, row.final_place)


def _ruling(event: TournamentEvent) -> TournamentRuling:
    kind, player = event.kind.removeprefix("tournament_"), event.entrant and _name(event.entrant)
    where = event.details.get("round"), event.details.get("table")
    return TournamentRuling(kind, event.created, event.reason, player or None, *where)


def _name(entrant: Entrant) -> str:
    """Without a bot's label, so that a program finds the name that `/me` gave it."""
    return entrant.user.username if entrant.user else entrant.name


def _names(sheet: Sheet, players: list[int]) -> list[str]:
    return [_name(sheet.entrants[player]) for player in players]


def _is_bot(entrant: Entrant) -> bool:
    return bool(entrant.user and entrant.user.is_bot)
