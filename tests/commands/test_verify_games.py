from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from games.core.models import Game
from games.core.models.guard import log_unguarded
from games.lobby import services as lobby
from tests.accounts.factories import UserFactory
from tests.history.games import eventful_game
from tests.lobbies import open_lobby
from tests.tables import GameFactory, start_game

pytestmark = pytest.mark.django_db


def verify(*options):
    out = StringIO()
    try:
        call_command("verify_games", *options, stdout=out)
    except CommandError as error:
        return error.returncode, out.getvalue()
    return 0, out.getvalue()


def forge(game, seq, **fields):
    """Change a row and mend the chain after it, as a careful forger would."""
    game.actions.filter(seq=seq).update(**fields)
    previous = game.commitment
    for row in game.actions.order_by("seq"):
        previous = row.chained_to(previous)
        game.actions.filter(pk=row.pk).update(hash=previous)


def tamperings(game):
    """Each with the row that it spoils, and what is said of that."""
    rows, start = game.actions, game.actions.get(seq=0).outcome
    rolled = rows.filter(outcome__has_key="dice").earliest("seq")
    face = "shark" if rolled.outcome["dice"] == ["whale"] else "whale"
    layout = dict(zip(start["layout"], reversed(start["layout"].values()), strict=True))
    itself = Game.objects.filter(pk=game.pk)
    return [
        (lambda: rows.filter(seq=5).update(notation="place 1 F5"), 5, "its hash"),
        (lambda: rows.filter(seq=5).update(actor="bot"), 5, "its hash"),
        (lambda: rows.filter(seq=5).update(created=game.created), 5, "its hash"),
        (lambda: rows.filter(seq=5).delete(), 5, "it is missing"),
        (lambda: rows.filter(seq=game.seq).delete(), game.seq, "it is missing"),
        (lambda: rows.all().delete(), 0, "it is missing"),
        (lambda: forge(game, 5, notation="sink F5"), 5, "the rules"),
        (lambda: forge(game, 5, seat=None), 5, "it cannot be read"),
        (lambda: forge(game, 0, outcome=[]), 0, "it cannot be read"),
        (lambda: forge(game, 0, outcome=start | {"layout": layout}), 0, "its tiles"),
        (lambda: forge(game, rolled.seq, outcome={"dice": [face]}), rolled.seq, "its dice"),
        (lambda: game.seats.update(seed="0" * 32), 0, "its seeds"),
        (lambda: itself.update(secret="0" * 64), 0, "its hash"),
        (lambda: itself.update(options=["all_equal"]), 0, "it is not this game's table"),
    ]


def test_sound_games_and_lobbies_pass():
    eventful_game()
    GameFactory()
    assert verify() == (0, "Games checked: 2. All are sound.\n")


def test_each_kind_of_tampering_names_its_row_and_is_not_rebuilt_away():
    game = eventful_game()
    for tamper, seq, cause in tamperings(game):
        with transaction.atomic():
            with log_unguarded():
                tamper()
            code, said = verify("--rebuild")
            assert code == 1
            assert said.startswith(f"Game {game.pk}, row {seq}: {cause}")
            transaction.set_rollback(True)


def test_an_order_of_play_that_was_not_the_one_drawn_is_found():
    game = open_lobby(others=[UserFactory()])
    lobby.start(game.pk, game.host)
    assert verify()[0] == 0
    start = game.actions.get().outcome
    for number, seed in enumerate(seeds := start["seeds"][::-1], start=1):
        game.seats.filter(number=number).update(seed=seed)
    with log_unguarded():
        forge(game, 0, outcome=start | {"seeds": seeds})
    assert "row 0: its order of play is not the one drawn" in verify()[1]


def test_a_wrong_summary_is_found_and_rebuilt():
    game = eventful_game()
    Game.objects.update(turn=9, seq=4, status="finished")
    code, said = verify()
    assert (code, "turn is 9, not 3" in said) == (1, True)
    assert verify("--rebuild")[0] == verify()[0] == 0
    assert Game.objects.values_list("turn", "seq", "status").get() == (3, game.seq, "running")


def test_a_seat_with_neither_person_nor_bot_is_found_and_given_to_a_bot():
    game = start_game()
    game.seats.filter(number=1).update(user=None)
    assert verify() == (1, f"Game {game.pk}, seat 1: it has neither a person nor a bot\n")
    assert verify("--rebuild")[0] == verify()[0] == 0
    assert Game.objects.get().bot_due
