import random
from functools import partial

import pytest
from django.db import transaction
from django.db.models import F
from openskill.models import PlackettLuce

from accounts import services as accounts
from games.clocks import halts, seating
from games.core import play
from games.core.models import Actor
from games.engine.actions import Note, Resign
from games.profiles import careers
from games.ratings import services as ratings
from games.ratings.models import RatedSeat, Rating, points
from tests.accounts.factories import UserFactory
from tests.clocks.passing import work_off
from tests.races import at_once
from tests.tables import make_any_move, play_until, rated_game, start_game

pytestmark = pytest.mark.django_db


def table_of_ratings():
    rows = Rating.objects.filter(games__gt=0).values_list("user", "ruleset", "mu", "sigma", "games")
    return set(rows)


def void(game):
    halts.void(game.pk, Actor.ADMIN)
    work_off(ratings.REWORK, ratings.rework)


def places(game):
    return list(game.rated_seats.order_by("number").values_list("place", flat=True))


def test_a_game_moves_ratings_as_openskill_does_and_only_in_its_ruleset():
    users = UserFactory.create_batch(2)
    game = rated_game(*users)
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in users], ranks=[1, 2])
    assert places(game) == [1, 2]
    assert table_of_ratings() == {
        (user.pk, "survive", rating.mu, rating.sigma, 1)
        for user, [rating] in zip(users, expected, strict=True)
    }


def test_a_whole_game_is_placed_by_score_with_ties_shared(monkeypatch):
    game = start_game(players=4, is_rated=True, ruleset="escape", options=["short_game"], seed=1)
    # Random play saves nobody.
    monkeypatch.setattr(type(game.rules), "scores", lambda rules, state: (3, 5, 3, 1))
    play_until(game)
    assert places(game) == [2, 1, 2, 4]
    tied, best, also_tied, worst = (seat.change for seat in game.rated_seats.order_by("number"))
    assert best > tied == also_tied > worst


def test_unrated_stopped_and_bot_games_rate_nobody():
    ada, bo = UserFactory.create_batch(2)
    rated_game(ada, bo, is_rated=False)
    play.resign(start_game(users=[ada, "easy"], is_rated=True).pk, ada)
    with play.appending(start_game(users=[ada, bo], is_rated=True).pk) as log:
        log.append(None, Note("stop"), Actor.PLAYER)
    assert table_of_ratings() == set()


@pytest.mark.parametrize("to_a_bot", [True, False])
def test_losing_a_seat_is_last_place_even_if_the_seat_wins(to_a_bot):
    ada, bo, substitute = UserFactory.create_batch(3)
    game = start_game(users=[ada, bo], is_rated=True)
    seating.replace(game.pk, 1, None if to_a_bot else substitute, Actor.PLAYER)
    play.resign(game.pk, bo)
    assert places(game) == [2, 2]
    assert not substitute.ratings.exists()


def test_whoever_resigns_ranks_last_however_late():
    game = rated_game(*UserFactory.create_batch(3))
    winner, second, first = (seat.change for seat in game.rated_seats.order_by("number"))
    assert places(game) == [1, 3, 3]
    assert winner > 0 >= second == first


def leave(game, number, user, way):
    if way == "resigns":
        play.resign(game.pk, user)
    elif way == "deletes the account":
        accounts.delete(user)
    else:
        seating.replace(
            game.pk, number, UserFactory() if way == "hands over" else None, Actor.PLAYER
        )


WAYS_OUT = ["resigns", "deletes the account", "hands over", "leaves it to a bot"]


@pytest.mark.parametrize("seed", range(12))
def test_nobody_gains_by_leaving_and_a_void_does_not_change_that(seed):
    rng = random.Random(seed)
    users = UserFactory.create_batch(rng.randint(2, 6))
    for user in users:
        skill = {"mu": rng.uniform(0, 50), "sigma": rng.choice([25 / 3, rng.uniform(0.5, 8)])}
        Rating.objects.create(user=user, ruleset="survive", **skill)
    earlier = rated_game(*rng.sample(users, 2))
    game = start_game(users=users, is_rated=True)
    # One seat plays on to the end, though perhaps not with its own player.
    ways = [rng.choice([None, *WAYS_OUT[1:]]), *rng.choices(WAYS_OUT, k=len(users) - 1)]
    for number, (user, way) in enumerate(zip(users, ways, strict=True), start=1):
        if way:
            leave(game, number, user, way)
    with play.appending(game.pk) as log:
        for number in set(log.now.state.seats[1:]) - log.now.state.resigned:
            log.append(number, Resign(number), Actor.BOT)

    def check():
        for seat, way in zip(game.rated_seats.order_by("number"), ways, strict=True):
            assert seat.place == (len(users) if way else 1)
            if way:
                assert seat.rating.mu <= seat.mu_before
                assert seat.rating.points - points(seat.mu_before, seat.sigma_before) == seat.change
                assert seat.change <= 0

    check()
    void(earlier)
    check()


def test_a_void_reworks_a_game_of_the_first_release_by_the_rule_that_rated_it():
    users = UserFactory.create_batch(3)
    voided, later = rated_game(*users[:2]), rated_game(*users)
    # As that release stored it, and its migration left it: resigners by how long they lasted.
    later.rated_seats.update(place=F("number"), has_left=False)
    void(voided)
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in users], ranks=[1, 2, 3])
    assert [user.ratings.get().mu for user in users] == [rating.mu for [rating] in expected]
    assert later.rated_seats.get(number=2).change == 62


def test_a_note_after_the_end_does_not_rate_the_game_again():
    game = rated_game(*UserFactory.create_batch(2))
    before = table_of_ratings()
    with play.appending(game.pk) as log:
        log.append(None, Note("reveal"), Actor.ADMIN)
    assert table_of_ratings() == before


def test_a_game_does_not_end_without_its_ratings(monkeypatch):
    ada, bo = UserFactory.create_batch(2)
    game = start_game(users=[ada, bo], is_rated=True)
    monkeypatch.setattr(ratings, "_pass_on", lambda *rows: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play.resign(game.pk, bo)
    game.refresh_from_db()
    assert not game.is_over


def test_voided_games_leave_ratings_exactly_as_if_never_played():
    rng, people = random.Random(3), UserFactory.create_batch(7)
    tables = [rng.sample(people, rng.randint(2, 3)) for _ in range(9)]
    voided = [4, 1]

    def changes():
        return list(
            RatedSeat.objects.order_by("order", "number").values_list("rating__user", "change")
        )

    with transaction.atomic():
        for index, table in enumerate(tables):
            if index not in voided:
                rated_game(*table)
        expected = table_of_ratings(), changes()
        transaction.set_rollback(True)
    games = [rated_game(*table) for table in tables]
    assert table_of_ratings() != expected[0]
    for index in voided:
        void(games[index])
    assert (table_of_ratings(), changes()) == expected


def test_games_and_voids_that_come_before_the_rework_is_done_change_nothing_of_it(monkeypatch):
    monkeypatch.setattr(ratings, "STEPS_AT_A_TIME", 1)
    ada, bo, cy = UserFactory.create_batch(3)
    with transaction.atomic():
        for table in [(bo, cy), (ada, bo), (cy, ada)]:
            rated_game(*table)
        expected = table_of_ratings()
        transaction.set_rollback(True)
    first, _, third, _ = (rated_game(*t) for t in [(ada, bo), (bo, cy), (cy, ada), (ada, bo)])
    halts.void(first.pk, Actor.ADMIN)
    ratings.rework(ratings.REWORK.claim(*ratings.REWORK.upcoming(1)[0]))
    rated_game(cy, ada)
    assert table_of_ratings() != expected
    void(third)
    assert table_of_ratings() == expected


def test_a_void_is_exact_even_past_a_deleted_account():
    ada, bo, cy, di, ed = UserFactory.create_batch(5)
    first = rated_game(ada, bo)
    rated_game(bo, cy)
    rated_game(di, ed)
    accounts.delete(bo)
    void(first)
    assert cy.ratings.get().mu == ed.ratings.get().mu
    assert (ada.ratings.get().points, ada.ratings.get().games) == (1000, 0)


@pytest.mark.django_db(transaction=True)
def test_games_that_end_at_once_all_count():
    ada, *rivals = UserFactory.create_batch(5)
    games = [start_game(users=[ada, rival], is_rated=True) for rival in rivals]
    pairs = zip(games, rivals, strict=True)
    assert not any(at_once(*[partial(play.resign, game.pk, rival) for game, rival in pairs]))
    model = PlackettLuce()
    expected = model.rating()
    for _ in games:
        [expected], _loser = model.rate([[expected], [model.rating()]])
    assert (ada.ratings.get().mu, ada.ratings.get().games) == (expected.mu, 4)


@pytest.mark.parametrize(
    ("lent_to", "moves", "has_left"),
    [("a friend", True, True), ("a friend", False, False), ("nobody", True, False)],
)
def test_getting_a_seat_back_is_staying_unless_another_person_played_it(lent_to, moves, has_left):
    ada, bo, friend = UserFactory.create_batch(3)
    game = start_game(users=[ada, bo], is_rated=True, seed=1)
    seating.replace(game.pk, 1, friend if lent_to == "a friend" else None, Actor.ADMIN)
    if lent_to == "nobody":
        seating.replace(game.pk, 1, ada, Actor.ADMIN)
    if moves:
        make_any_move(game)
    if lent_to == "a friend":
        seating.replace(game.pk, 1, ada, Actor.ADMIN)
    play.resign(game.pk, bo)
    seat = game.rated_seats.get(number=1)
    assert (seat.has_left, seat.change > 0) == (has_left, not has_left)
    tally = careers.tallies(ada, ada)["survive"]
    assert (tally.left, tally.wins) == (has_left, not has_left)
