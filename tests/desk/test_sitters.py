"""Every row is shown under whoever held its seat then."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import services as accounts
from games.chat import services as chat
from games.clocks import seating
from games.core import play
from games.core.models import Actor, FormerSitter
from games.desk.timeline import timeline
from games.engine.actions import Note
from tests.accounts.factories import UserFactory
from tests.desk.pages import text_of, url
from tests.desk.test_lists import exported
from tests.tables import make_any_move, start_game


@pytest.fixture
def ada(db):
    return UserFactory(username="Ada")


@pytest.fixture
def game(ada):
    """Ada moves and runs out of time. Cy takes her seat at row 3, and resigns."""
    game = start_game(users=[ada, UserFactory(username="Bo")])
    make_any_move(game)
    with play.appending(game.pk) as log:
        log.append(None, Note("timeout", 1), Actor.CLOCK)
    chat.say(game, ada, "Sorry")
    seating.replace(game.pk, 1, cy := UserFactory(username="Cy"), Actor.ADMIN)
    play.resign(game.pk, cy)
    game.refresh_from_db()
    return game


@pytest.mark.parametrize("name", ["Ada", "Former player"])
def test_the_desk_credits_each_row_to_its_maker(client, moderator, ada, game, name):
    if name != "Ada":
        accounts.delete(ada)
    _start, move, timeout, line, change, resignation = timeline(game, None, with_secrets=False)
    assert (move.who, line.who, resignation.who) == (f"1: {name}", name, "1: Cy")
    assert timeout.lines[0].text == f"{name} has run out of time."
    assert change.lines[-1].text == f"Seat 1 passes from {name} to Cy."

    for page in ("game_change", "game_timeline"):
        text = text_of(client, url(page, game.pk))
        assert text.index(name) < text.index("rows 0 to 2") < text.index("from row 3")
    assert f"Cy (earlier: {name}), Bo" in text_of(client, url("game_changelist"))
    history = f"{name} (rows 0 to 2); Cy (from row 3)"
    assert [row["seat_history"] for row in exported(client)] == [f"1: {history}"]
    assert history in text_of(client, url("seat_changelist"))
    rows = client.get(url("action_changelist")).context["cl"]
    holders = [rows.model_admin.holder(row) for row in rows.result_list]
    assert holders == ["Cy", "Cy", name, name, None]


def test_a_stay_without_a_date_is_shown_with_a_warning(client, moderator, game):
    FormerSitter.objects.update(until=None)
    page = text_of(client, url("game_timeline", game.pk))
    assert "Ada" in page
    assert "No record says when this seat changed hands" in page


@pytest.mark.parametrize("page", ["game_changelist", "seat_changelist", "action_changelist"])
def test_histories_cost_a_list_no_query_for_each_row(client, moderator, game, page):
    def queries():
        with CaptureQueriesContext(connection) as made:
            text_of(client, url(page))
        return len(made)

    few = queries()
    for _ in range(3):
        other = start_game(users=[UserFactory(), "hard"])
        seating.replace(other.pk, 2, newcomer := UserFactory(), Actor.ADMIN)
        play.resign(other.pk, newcomer)
    assert queries() == few
