"""Whole tournaments without a database: each round is paired, and its places fall by lot."""

from collections import Counter
from itertools import combinations
from random import Random

from games.tournaments import scoring
from games.tournaments.pairing import pair, pasts_of


def rounds_of(count, full, allowed, rounds, seed=0):
    """Each round's pairing, with the points and the earlier rounds that it was made from."""
    rng, players, earlier, played = Random(seed), range(1, count + 1), [], []
    for number in range(rounds):
        byes = [player for pairing in earlier for player in pairing.byes]
        points = {row.player: row.points for row in scoring.standings(players, played, byes)}
        pairing = pair(
            points, earlier, full, allowed, f"{seed}/{number}", is_last=number + 1 == rounds
        )
        yield pairing, points, list(earlier)
        earlier.append(pairing)
        for table in pairing.tables:
            played.append(
                scoring.Played(table, scoring.places_by([rng.randrange(20) for _ in table]))
            )


def repeats(pairings):
    met = Counter(
        two for one in pairings for table in one.tables for two in combinations(sorted(table), 2)
    )
    return met.total() - len(met)


def spread(count, pairings, what):
    """How many more of something the luckiest player has had than the unluckiest."""
    had = [getattr(past, what) for past in pasts_of(range(1, count + 1), pairings).values()]
    return max(had) - min(had)


def mean_gap(tables, points):
    gaps = [abs(points[a] - points[b]) for table in tables for a, b in combinations(table, 2)]
    return float(sum(gaps) / len(gaps))
