"""All that has happened in some tournaments, read in three queries however large they are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from django.utils import timezone

from games.tournaments import scoring
from games.tournaments.models import Entrant, Part, Round, RoundTable, Stage, Tournament


@dataclass
class Sheet:
    tournament: Tournament
    entrants: dict[int, Entrant] = field(default_factory=dict)
    """By id, in the order of entry."""
    rounds: list[Round] = field(default_factory=list)
    tables: dict[int, list[RoundTable]] = field(default_factory=lambda: defaultdict(list))
    """By the number of their round."""
    read: datetime = field(default_factory=timezone.now)

    @property
    def current(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def unfinished(self) -> list[RoundTable]:
        return [table for table in self.tables[len(self.rounds)] if not table.ending]

    def names(self, players: Sequence[int]) -> list[str]:
        return [self.entrants[player].name for player in players]

    def entrant_of(self, user_id: int | None) -> Entrant | None:
        own = (one for one in self.entrants.values() if user_id and one.user_id == user_id)
        return next(own, None)

    def may_share(self, user_id: int | None) -> bool:
        """Whether this user is given the tournament's link."""
        own = self.entrant_of(user_id)
        is_organiser = user_id is not None and user_id == self.tournament.organiser_id
        return is_organiser or (own is not None and own.part != Part.REMOVED)

    @cached_property
    def standings(self) -> list[scoring.Standing]:
        """Of those who are still in it, or who have had a table."""
        ordinary, final = [], None
        seated: set[int] = set()
        for one in self.rounds:
            seated.update(one.byes, *(table.entrants for table in self.tables[one.number]))
            over = [table.played for table in self.tables[one.number] if table.ending]
            if not one.is_final:
                ordinary += over
            elif over:
                [final] = over
        everyone = self.entrants.values()
        players = [one.pk for one in everyone if one.part == Part.ENTERED or one.pk in seated]
        byes = [player for one in self.rounds for player in one.byes]
        removed = {one.pk for one in everyone if one.part == Part.REMOVED}
        return scoring.standings(players, ordinary, byes, final, removed)

    @property
    def winners(self) -> list[Entrant]:
        if self.tournament.status != Stage.FINISHED:
            return []
        return [self.entrants[row.player] for row in self.standings if row.place == 1]


def sheet_of(tournament: Tournament) -> Sheet:
    return sheets_of([tournament])[0]


def sheets_of(tournaments: Sequence[Tournament]) -> list[Sheet]:
    sheets = {tournament.pk: Sheet(tournament) for tournament in tournaments}
    # Rounds first and entrants last, so that what is added meanwhile is never half there.
    rounds = {one.pk: one for one in Round.objects.filter(tournament__in=sheets).order_by("number")}
    for one in rounds.values():
        sheets[one.tournament_id].rounds.append(one)
    tables = RoundTable.objects.filter(round__in=rounds)
    for table in tables.order_by("number"):
        table.round = rounds[table.round_id]
        sheets[table.round.tournament_id].tables[table.round.number].append(table)
    entrants = Entrant.objects.filter(tournament__in=sheets).select_related("user")
    for entrant in entrants.order_by("pk"):
        sheets[entrant.tournament_id].entrants[entrant.pk] = entrant
    return list(sheets.values())
