from games.matchmaking.choosing import Seeker, as_many_as_fit, full_table


def ids(table):
    return [seeker.user_id for seeker in table]


def test_the_nearest_rating_is_chosen_and_then_the_longest_wait():
    others = [Seeker(2, 1400), Seeker(3, 1100), Seeker(4, 900)]
    assert ids(full_table(Seeker(1, 1000, size=2), others)) == [1, 3]


def test_any_number_means_the_largest_table_that_all_would_take():
    assert ids(full_table(Seeker(1), [Seeker(2, size=2), Seeker(3), Seeker(4, size=3)])) == [
        1,
        3,
        4,
    ]
    assert full_table(Seeker(1), [Seeker(2, size=4), Seeker(3, size=3)]) == []


def test_a_block_between_two_others_is_worked_round():
    others = [Seeker(2, 0, avoids={3, 4}), Seeker(3, 10), Seeker(4, 20)]
    assert ids(full_table(Seeker(1, size=3), others)) == [1, 3, 4]


def test_a_bot_account_meets_only_other_bots_and_those_who_asked():
    bot, willing = Seeker(1, is_bot=True), Seeker(3, allows_bot_accounts=True)
    assert ids(full_table(bot, [Seeker(2), willing, Seeker(4, is_bot=True)])) == [1, 3, 4]
    assert ids(full_table(willing, [Seeker(2), bot])) == [3, 2]


def test_bots_take_only_the_seats_for_which_there_is_nobody():
    assert ids(as_many_as_fit(Seeker(1), [Seeker(2, size=2), Seeker(3)], 4)) == [1, 3]
    assert ids(as_many_as_fit(Seeker(1), [], 4)) == [1]
