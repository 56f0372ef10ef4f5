import pytest
from django.urls import reverse
from msgspec.structs import replace
from pytest_django.asserts import assertContains, assertNotContains

from games.core import play, snapshots
from games.core.models import Actor, Game
from games.core.models.guard import log_unguarded
from games.engine.replay import Replay
from games.history import importing
from games.history.every_row import every_row_of
from games.history.records import check_of, record_of
from games.history.verifying import first_fault
from games.play_now import tickets
from games.review.playing_on import Share, play_on
from tests.accounts.factories import UserFactory
from tests.history.games import imported
from tests.pages import HTMX
from tests.review.games import reviewed, short_game
from tests.tables import play_as_bots, state_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["survive-undo-and-notes-finished", "escape-short-game-finished"])
def test_a_game_played_on_keeps_what_was_seen_and_is_truthful_about_the_rest(client, name):
    client.force_login(user := UserFactory())
    source, promised = imported(name, user), tickets.issue()
    fields = {"difficulty": "hard", "seed": "ab" * 16, **promised._asdict()}
    response = client.post(f"/games/{source.pk}/turns/12/play-on/", fields, follow=True)
    assertContains(response, "The copied moves end here.")
    assertNotContains(response, "tiles sunk", msg_prefix="The copied moves are no news")
    game = Game.objects.get(is_imported=False)
    old = next(row.state for row in every_row_of(source) if row.state.turn == 12)
    new, own = state_of(game), game.seats.get(user=user)
    seen = replace(game.rules.view(new, own.number), options=old.options, known_values={})
    assert seen == replace(game.rules.view(old, own.number), known_values={})
    assert (own.number, own.seed, own.seed_origin) == (old.active, "ab" * 16, "answer")
    assert new.backs != old.backs
    assert (game.commitment, game.is_public, game.is_rated) == (promised.commitment, False, False)
    assert set(game.seats.exclude(user=user).values_list("bot", flat=True)) == {"hard"}
    assert first_fault(game) is None
    snapshots.forget_all()
    assert state_of(game) == new

    play_as_bots(game, lambda state: False, "random")
    assert first_fault(game) is None
    record, check = record_of(game), check_of(game)
    assert Replay(record).final_state().result == state_of(game).result
    assert (record.actions[0], record.fairness, check.fault) == ("note copy", None, "")
    assert check.proof.dice[0].label == str(old.rolls + 1)
    assertContains(client.get(f"/games/{game.pk}/fairness/"), "all that was dealt afresh")
    assertContains(client.get(f"/games/{game.pk}/replay/"), "copied from another game")
    assert first_fault(importing.import_record(record, user)) is None
    turns = client.get(f"/games/{reviewed(game).pk}/review/", headers=HTMX).context["turns"]
    assert all(bool(turn.by_other) == (turn.finding.turn < 12) for turn in turns)


def test_a_deal_that_was_not_drawn_is_found_out():
    source = short_game()
    game = play_on(source, 3, source.host, "", Share())
    rows = list(game.actions.order_by("seq"))
    rows[0].outcome["layout"] = source.actions.get(seq=0).outcome["layout"]
    previous = game.commitment
    with log_unguarded():
        for row in rows:
            previous = row.chained_to(previous)
            game.actions.filter(pk=row.pk).update(outcome=row.outcome, hash=previous)
    assert "dealt afresh" in first_fault(game).cause


def test_the_bots_go_on_once_the_turn_has_been_played():
    source = short_game()
    game = play_on(source, 2, source.host, "", Share())
    assert (game.to_act, game.bot_due) == (2, None)
    assert set(game.actions.filter(seq__gt=0).values_list("actor", flat=True)) == {Actor.COPY}
    play_as_bots(game, lambda state: state.turn == 3, "random")
    assert game.bot_due


def test_it_counts_for_nothing_on_a_profile(client):
    source = short_game()
    game = play_on(source, 2, source.host, "", Share())
    play.resign(game.pk, source.host)
    client.force_login(source.host)
    page = client.get(reverse("games:profile", args=[source.host.pk]))
    assertContains(page, source.name)
    assertNotContains(page, game.name)


def test_bad_requests_make_no_game(client):
    source = short_game()
    client.force_login(source.host)
    assert client.post(f"/games/{source.pk}/turns/99/play-on/").status_code == 404
    response = client.post(f"/games/{source.pk}/turns/1/play-on/", {"difficulty": "x"}, follow=True)
    assertContains(response, "Choose how hard")
    assert Game.objects.count() == 1
