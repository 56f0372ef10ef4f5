"""A tournament as one visitor's page shows it. Nothing here reads a game's log."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.core.access import is_open_to_all
from games.core.models import Game
from games.tournaments import entries, scoring, wording
from games.tournaments.models import Entrant, Part, Round, RoundTable, Stage, Tournament
from games.tournaments.sheet import Sheet

# Every open page asks for itself again at each change, so a large field is shown in part at first.
PLAYERS_SHOWN, TABLES_SHOWN = 48, 16


class Row(NamedTuple):
    standing: scoring.Standing
    entrant: Entrant
    points: str
    opposition: str
    wins: str
    table: RoundTable | None
    """Where they are playing now."""


class Chair(NamedTuple):
    entrant: Entrant
    place: scoring.Place = None
    score: int | None = None
    points: str = ""


class Table(NamedTuple):
    stored: RoundTable
    chairs: list[Chair]
    game: Game | None
    may_open: bool
    is_mine: bool


@dataclass
class Page:
    sheet: Sheet
    user_id: int | None
    asked_round: str = ""
    is_whole: bool = False

    @property
    def tournament(self) -> Tournament:
        return self.sheet.tournament

    @property
    def is_organiser(self) -> bool:
        return self.user_id is not None and self.user_id == self.tournament.organiser_id

    @cached_property
    def me(self) -> Entrant | None:
        return self.sheet.entrant_of(self.user_id)

    @property
    def is_entered(self) -> bool:
        return self.me is not None and self.me.part == Part.ENTERED

    @cached_property
    def objection(self) -> str | None:
        return entries.objection(self.tournament, self.me)

    @cached_property
    def entered(self) -> list[Entrant]:
        return [one for one in self.sheet.entrants.values() if one.part == Part.ENTERED]

    @property
    def entered_shown(self) -> list[Entrant]:
        return self.entered if self.is_whole else self.entered[:PLAYERS_SHOWN]

    @property
    def checked_in(self) -> int:
        return sum(one.is_checked_in for one in self.entered)

    @cached_property
    def _playing_at(self) -> dict[int, RoundTable]:
        if self.tournament.status != Stage.RUNNING:
            return {}
        return {player: table for table in self.sheet.unfinished for player in table.entrants}

    @property
    def my_table(self) -> RoundTable | None:
        return self._playing_at.get(self.me.pk) if self.me else None

    @cached_property
    def rows(self) -> list[Row]:
        return [
            Row(
                row,
                self.sheet.entrants[row.player],
                wording.figure(row.points),
                wording.figure(row.opposition),
                wording.figure(row.wins),
                self._playing_at.get(row.player),
            )
            for row in self.sheet.standings
        ]

    @property
    def rows_shown(self) -> list[Row]:
        return [
            row
            for at, row in enumerate(self.rows)
            if self.is_whole or at < PLAYERS_SHOWN or row.entrant is self.me
        ]

    @cached_property
    def my_row(self) -> Row | None:
        return next((row for row in self.rows if row.entrant is self.me), None)

    @cached_property
    def round(self) -> Round | None:
        asked = (one for one in self.sheet.rounds if str(one.number) == self.asked_round)
        return next(asked, self.sheet.current)

    @cached_property
    def tables(self) -> list[Table]:
        """The visitor's own comes first."""
        stored = sorted(self.stored_tables, key=lambda table: not self._is_mine(table))
        stored = stored if self.is_whole else stored[:TABLES_SHOWN]
        games = Game.objects.in_bulk([table.game_id for table in stored if table.game_id])
        own = set(Game.objects.filter(pk__in=games, seats__user=self.user_id or 0))
        shown = []
        for table in stored:
            game = games.get(table.game_id or 0)
            may_open = bool(game and self.user_id and (game in own or is_open_to_all(game)))
            shown.append(Table(table, self._chairs(table), game, may_open, self._is_mine(table)))
        return shown

    @property
    def stored_tables(self) -> list[RoundTable]:
        return self.sheet.tables[self.round.number] if self.round else []

    def _is_mine(self, table: RoundTable) -> bool:
        return self.me is not None and self.me.pk in table.entrants

    def _chairs(self, table: RoundTable) -> list[Chair]:
        entrants = [self.sheet.entrants[player] for player in table.entrants]
        if not table.ending:
            return [Chair(entrant) for entrant in entrants]
        points = map(wording.figure, scoring.points_at(table.played))
        # A void game has no scores, even once the organiser has given it places.
        scores = table.scores or [None] * len(entrants)
        chairs = map(Chair, entrants, table.places, scores, points)
        return sorted(chairs, key=lambda chair: chair.place or len(entrants) + 1)

    @property
    def byes(self) -> list[Entrant]:
        return [self.sheet.entrants[one] for one in self.round.byes] if self.round else []

    @property
    def sitting_out(self) -> list[Entrant]:
        return [self.sheet.entrants[one] for one in self.round.sitting_out] if self.round else []

    @cached_property
    def events(self) -> list[dict[str, object]]:
        events = self.tournament.events.select_related("entrant__user").order_by("-pk")
        # One that came after the sheet was read could name a table that the sheet lacks.
        events = events.filter(created__lte=self.sheet.read)
        return [{"event": event, "lines": wording.lines_of(event, self.sheet)} for event in events]
