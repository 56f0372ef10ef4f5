from itertools import product

import pytest

from games.tournaments.scoring import Played, places_by, points_at, standings


def earned(*scores):
    return points_at(Played(range(len(scores)), places_by(scores)))


def ranking(*arguments, **keywords):
    return [(row.place, row.player) for row in standings(*arguments, **keywords)]


def test_points_fall_evenly_from_three_to_nothing():
    assert earned(9, 4) == [3, 0]
    assert earned(4, 9, 7) == [0, 3, 1.5]
    assert earned(9, 7, 4, 0) == [3, 2, 1, 0]


def test_those_who_tie_share_and_a_forfeit_earns_nothing():
    assert earned(9, 9, 4, 4) == [2.5, 2.5, 0.5, 0.5]
    assert earned(0, None, None, 5) == [2, 0, 0, 3]
    assert earned(None, None) == [0, 0]


@pytest.mark.parametrize("size", range(2, 7))
def test_a_seat_is_worth_the_same_at_any_table_however_the_scores_fall(size):
    assert {sum(earned(*scores)) / size for scores in product(range(3), repeat=size)} == {1.5}


def test_equal_points_go_by_opposition():
    tables = [Played(two, [1, 2]) for two in ([1, 2], [3, 4], [1, 3], [2, 5], [5, 6])]
    rows = {row.player: row for row in standings(range(1, 7), tables)}
    assert rows[2].points == rows[3].points == rows[5].points == 3
    assert (rows[2].opposition, rows[3].opposition, rows[5].opposition) == (2.25, 1.5, 0.75)
    assert [rows[player].place for player in (1, 2, 3, 5)] == [1, 2, 3, 4]


def test_then_by_wins_and_then_the_place_is_shared():
    tables = [Played([1, 2, 3], [1, 2, 3]), Played([1, 2, 3], [3, 2, 1])]
    assert ranking([1, 2, 3], tables) == [(1, 1), (1, 3), (3, 2)]


def test_a_bye_is_a_wins_points_and_a_void_game_an_even_share():
    void = Played([1, 2, 3], [1, 1, None], is_void=True)
    rows = standings([1, 2, 3, 4], [void], byes=[4])
    assert [(row.player, row.points, row.wins) for row in rows] == [
        (4, 3, 0),
        (1, 1.5, 0),
        (2, 1.5, 0),
        (3, 0, 0),
    ]


def test_the_final_decides_the_top_places_and_a_tie_there_goes_by_the_standings():
    tables = [Played([1, 2, 3, 4, 5], [1, 2, 3, 4, 5])]
    final = Played([1, 2, 3, 4], [None, 2, 2, 1])
    assert [player for _, player in ranking(range(1, 6), tables, final=final)] == [4, 2, 3, 1, 5]


def test_a_removed_player_is_last():
    assert ranking([1, 2], [Played([1, 2], [1, 2])], removed=[1]) == [(1, 2), (2, 1)]
