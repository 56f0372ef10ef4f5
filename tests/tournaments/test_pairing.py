"""Properties of the pairing, over whole tournaments whose results fall by seeded lot."""

from fractions import Fraction
from itertools import combinations

import pytest

from games.engine import rulesets
from games.tournaments.pairing import Pairing, pair, pasts_of, table_sizes
from tests.tournaments.fields import mean_gap, repeats, rounds_of, spread

FIELDS = range(4, 257)
ANY = range(2, 7)
# Each game's full tables, and the option that allows only tables of two.
TABLES = [
    (full, rules.player_counts)
    for rules in rulesets.CURRENT.values()
    for full in rules.player_counts
]
TABLES.append((2, [2]))


@pytest.mark.parametrize(("full", "allowed"), TABLES)
def test_every_field_is_seated_at_tables_that_differ_by_at_most_one(full, allowed):
    for count in range(2, 257):
        sizes = table_sizes(count, full, allowed)
        assert set(sizes) <= set(allowed)
        assert max(sizes) - min(sizes) <= 1
        assert count - sum(sizes) == (count % 2 if allowed == [2] else 0)
        if full > 2:
            assert max(sizes) <= full
            assert (len(sizes) - 1) * full < count
        else:
            assert sizes[1:] == [2] * (count // 2 - 1)


def check_tournament(count, full, allowed, rounds):
    pairings = []
    for pairing, _points, _earlier in rounds_of(count, full, allowed, rounds, seed=count):
        pairings.append(pairing)
        everyone = [player for table in pairing.tables for player in table] + list(pairing.byes)
        assert sorted(everyone) == list(range(1, count + 1))
        assert sorted(map(len, pairing.tables), reverse=True) == table_sizes(count, full, allowed)
        assert spread(count, pairings, "byes") <= 1
        # In a small field the aims pull against each other, and fewer repeats come first.
        is_roomy = count >= 3 * full * full
        assert spread(count, pairings, "first_seats") <= (1 if is_roomy else 2)
        assert spread(count, pairings, "small_tables") <= (1 if is_roomy else 2)
        assert not is_roomy or repeats(pairings) == 0


@pytest.mark.parametrize("count", FIELDS)
def test_two_rounds_of_every_field(count):
    check_tournament(count, *TABLES[count % len(TABLES)], rounds=2)


@pytest.mark.thorough
@pytest.mark.parametrize(("full", "allowed"), [*((full, ANY) for full in ANY), (2, [2])])
def test_four_rounds_of_every_field_at_every_size_of_table(full, allowed):
    """The games differ only in which of these they offer."""
    for count in FIELDS:
        check_tournament(count, full, allowed, rounds=4)


def test_nobody_has_a_second_bye_before_all_have_had_one():
    byes = [pairing.byes[0] for pairing, *_ in rounds_of(7, 2, [2], 14)]
    assert sorted(byes[:7]) == sorted(byes[7:]) == list(range(1, 8))


def test_a_bye_goes_to_the_last_player_who_has_played():
    points = {1: Fraction(3), 2: Fraction(3), 3: Fraction(1), 4: Fraction(2), 5: Fraction(0)}
    assert pair(points, [Pairing([[1, 3], [2, 4]])], 2, [2], "seed").byes == [3]


def test_a_field_that_has_all_met_is_still_paired():
    pairings = [pairing for pairing, *_ in rounds_of(4, 2, ANY, 9)]
    assert [dict(past.met) for past in pasts_of([1], pairings).values()] == [{2: 3, 3: 3, 4: 3}]


def all_seatings(players, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(players, sizes[0]):
        rest = [player for player in players if player not in table]
        yield from ([table, *others] for others in all_seatings(rest, sizes[1:]))


@pytest.mark.parametrize(("count", "full"), [(8, 2), (8, 4), (9, 3), (10, 5), (12, 6)])
def test_no_other_seating_of_a_small_field_has_fewer_repeats(count, full):
    for pairing, points, earlier in rounds_of(count, full, ANY, 2):
        others = all_seatings(list(points), table_sizes(count, full, ANY))
        least = min(repeats([*earlier, Pairing(tables)]) for tables in others)
        assert repeats([*earlier, pairing]) == least


@pytest.mark.parametrize("seed", range(4))
def test_sixteen_play_four_rounds_of_four_with_no_repeat_and_one_first_seat_each(seed):
    pairings = [pairing for pairing, *_ in rounds_of(16, 4, ANY, 4, seed)]
    assert (repeats(pairings), spread(16, pairings, "first_seats")) == (0, 0)


def test_players_meet_those_near_them():
    *_, (pairing, points, _earlier) = rounds_of(64, 4, ANY, 4)
    assert mean_gap(pairing.tables, points) < mean_gap([list(points)], points) / 2
    assert max(points, key=points.get) in pairing.tables[0]


def test_the_seed_alone_decides_between_equals():
    points = dict.fromkeys(range(40), Fraction(0))
    backwards = dict(reversed(points.items()))
    assert pair(points, [], 4, ANY, "a") == pair(backwards, [], 4, ANY, "a")
    assert pair(points, [], 4, ANY, "a") != pair(points, [], 4, ANY, "b")


def test_a_block_parts_equals_but_is_no_way_to_avoid_the_leader():
    level = dict.fromkeys(range(8), Fraction(0))
    ahead = level | dict.fromkeys(range(4), Fraction(3))
    for seed in map(str, range(20)):
        assert not any({0, 1} <= set(t) for t in pair(level, [], 4, ANY, seed, [(0, 1)]).tables)
        assert set(pair(ahead, [], 4, ANY, seed, [(0, 1)]).tables[0]) == {0, 1, 2, 3}
