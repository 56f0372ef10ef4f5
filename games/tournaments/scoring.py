"""Places at a table, the points that they earn, and the standings that follow. Plain Python."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

WIN = Fraction(3)
BYE = WIN

Place = int | None
"""From 1. Those who tie have the same one, and a player who forfeits has none."""


class Played(NamedTuple):
    """A table that is over, by seat."""

    players: Sequence[int]
    places: Sequence[Place]
    is_void: bool = False


@dataclass
class Tally:
    points: Fraction = Fraction(0)
    rounds: int = 0
    wins: Fraction = Fraction(0)
    opponents: list[int] = field(default_factory=list)


class Standing(NamedTuple):
    place: int
    player: int
    points: Fraction
    opposition: Fraction
    """The first tie-break: what this player's opponents earned in a round, on average."""
    wins: Fraction
    """The second. Those who share a win have a part of it each."""
    rounds: int
    final_place: Place = None


def places_by(scores: Sequence[int | None]) -> list[Place]:
    """The highest score is first. None is a forfeit."""
    counted = [score for score in scores if score is not None]
    return [
        None if score is None else 1 + sum(other > score for other in counted) for score in scores
    ]


def points_for(place: int | Fraction, size: int) -> Fraction:
    """Even steps from a win down to nothing, so that a seat is worth the same at any table."""
    return WIN * (size - place) / (size - 1)


def points_at(table: Played) -> list[Fraction]:
    """Those who tie share the points of the places that they fill."""

    def earned(place: Place) -> Fraction:
        if place is None:
            return Fraction(0)
        if table.is_void:
            return WIN / 2
        return points_for(place + Fraction(table.places.count(place) - 1, 2), len(table.places))

    return [earned(place) for place in table.places]


def standings(
    players: Sequence[int],
    tables: Iterable[Played],
    byes: Iterable[int] = (),
    final: Played | None = None,
    removed: Collection[int] = (),
) -> list[Standing]:
    """Those whom nothing separates share a place, and are listed in the order of `players`."""
    tallies = _tallies(players, tables, byes)
    form = {player: tally.points / max(tally.rounds, 1) for player, tally in tallies.items()}
    finalists = dict(zip(final.players, final.places, strict=True)) if final else {}

    def unplaced(player: int) -> Standing:
        tally = tallies[player]
        met = sum((form[other] for other in tally.opponents), Fraction(0))
        opposition = met / max(len(tally.opponents), 1)
        final_place = finalists.get(player)
        return Standing(0, player, tally.points, opposition, tally.wins, tally.rounds, final_place)

    def merit(row: Standing) -> tuple[object, ...]:
        in_final = (row.player not in finalists, row.final_place is None, row.final_place or 0)
        return (row.player in removed, *in_final, -row.points, -row.opposition, -row.wins)

    placed: list[Standing] = []
    for position, row in enumerate(sorted(map(unplaced, players), key=merit), start=1):
        is_tied = placed and merit(row) == merit(placed[-1])
        placed.append(row._replace(place=placed[-1].place if is_tied else position))
    return placed


def _tallies(
    players: Sequence[int], tables: Iterable[Played], byes: Iterable[int]
) -> Mapping[int, Tally]:
    tallies = {player: Tally() for player in players}
    for table in tables:
        for player, place, points in zip(
            table.players, table.places, points_at(table), strict=True
        ):
            tally = tallies[player]
            tally.points += points
            tally.rounds += 1
            if not table.is_void:
                tally.opponents += [other for other in table.players if other != player]
                tally.wins += Fraction(1, table.places.count(1)) if place == 1 else 0
    for player in byes:
        tallies[player].points += BYE
        tallies[player].rounds += 1
    return tallies
