"""Two requests for one seat, one start or one vote."""

from functools import partial

import pytest

from games.clocks import seating, votes
from games.core.refusals import Refused
from games.lobby import services as lobby
from games.lobby import terms
from games.lobby.guest_seats import sit_down
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby, table_setup
from tests.races import at_once
from tests.tables import player, start_game

pytestmark = pytest.mark.django_db(transaction=True)
ROUNDS = 8


def refusals(*calls):
    errors = [outcome for outcome in at_once(*calls) if isinstance(outcome, Exception)]
    assert all(isinstance(error, Refused) for error in errors), errors
    return list(map(str, errors))


def joining(game, user=None):
    return partial(lobby.join, game.pk, user or UserFactory(), invite=game.invite)


def test_two_who_race_for_the_last_seat_do_not_both_get_it():
    for _ in range(ROUNDS):
        game = open_lobby(size=2)
        assert refusals(joining(game), joining(game)) == ["The last seat has been taken."]
        assert game.seats.count() == 2


def test_one_who_joins_twice_gets_one_seat():
    for _ in range(ROUNDS):
        game = open_lobby()
        join = joining(game)
        assert refusals(join, join) == ["You already have a seat here."]
        assert game.seats.count() == 2


def test_one_who_joins_as_the_game_starts_either_plays_or_is_told():
    for _ in range(ROUNDS):
        game = open_lobby(others=[UserFactory()])
        refused = refusals(joining(game), partial(lobby.start, game.pk, game.host))
        assert refused in ([], ["This game has already started."])
        players = game.actions.get().outcome["players"]
        assert players == 3 - len(refused)
        assert [seat.number for seat in game.seats.all()] == list(range(1, players + 1))


def test_a_join_and_an_edit_never_leave_more_players_than_seats():
    for _ in range(ROUNDS):
        game = open_lobby(others=[UserFactory()])
        shrink = partial(lobby.edit, game.pk, game.host, table_setup(size=2))
        assert len(refusals(joining(game), shrink)) == 1
        game.refresh_from_db()
        assert game.seats.count() <= game.size


def test_a_join_and_an_edit_never_seat_anyone_on_terms_that_they_did_not_read():
    for _ in range(ROUNDS):
        game, bo = open_lobby(), UserFactory()
        join = partial(joining(game, bo), shown=terms.fingerprint(game))
        refused = refusals(join, partial(lobby.edit, game.pk, game.host, table_setup(pace="live")))
        assert list(terms.asked(game)) == list(bo.seats.all())
        assert len(refused) + bo.seats.count() == 1


def test_an_agreement_and_a_further_edit_leave_the_player_asked():
    for _ in range(ROUNDS):
        game = open_lobby(others=[bo := UserFactory()])
        lobby.edit(game.pk, game.host, table_setup(pace="days"))
        game.refresh_from_db()
        agree = partial(lobby.agree, game.pk, bo, terms.fingerprint(game))
        refusals(agree, partial(lobby.edit, game.pk, game.host, table_setup(pace="live")))
        assert [seat.user for seat in terms.asked(game)] == [bo]


def test_a_double_tap_starts_a_game_once():
    game = open_lobby(others=[UserFactory()])
    start = partial(lobby.start, game.pk, game.host)
    assert refusals(start, start) == ["This game has already started."]
    assert game.actions.count() == 1


def test_lobbies_opened_together_keep_to_the_limit():
    host = UserFactory()
    for _ in range(lobby.MAX_HOSTED - 1):
        open_lobby(host)
    assert len(refusals(*[partial(open_lobby, host)] * 4)) == 3


def test_two_who_follow_one_substitutes_link_do_not_both_sit_down():
    for _ in range(ROUNDS):
        game = start_game()
        seating.offer(game.pk, game.host, 1)
        token = seating.links_by(game.host, game.pk).get().token
        accepting = [partial(seating.accept, token, UserFactory()) for _ in range(2)]
        assert refusals(*accepting) == ["This link has been used, and the seat is taken."]


def test_votes_cast_together_carry_a_motion_once():
    for _ in range(ROUNDS):
        game = start_game(3)
        voters = [player(game, seat) for seat in (1, 2, 3)]
        assert refusals(*[partial(votes.agree, game.pk, one, "pause") for one in voters]) == []
        assert game.actions.filter(notation="note pause").count() == 1


def test_two_guests_of_one_name_at_two_tables_both_sit_down():
    for _ in range(ROUNDS):
        games = [open_lobby(allows_guests=True) for _ in range(2)]
        sitting = (partial(sit_down, game.pk, None, "Gran", invite=game.invite) for game in games)
        assert refusals(*sitting) == []
        assert [game.seats.count() for game in games] == [2, 2]
