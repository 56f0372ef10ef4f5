import re

import pytest
from django.urls import reverse

from games.core.models import Game
from games.orders.models import MAX_NOTES, Orders
from tests.accounts.factories import UserFactory
from tests.pages import HTMX, url
from tests.tables import act, player, start_game, state_of

pytestmark = pytest.mark.django_db


def sit_down(client, seat=1, **fields):
    game = start_game(**fields)
    client.force_login(player(game, seat))
    return game


def draft(response):
    rows = response.context["rows"]
    return {"piece": [row["piece"] for row in rows], "target": [row["wish"].target for row in rows]}


def content(response):
    return re.sub(r"[A-Za-z0-9]{64}", "", response.text)


def test_a_preview_places_nothing_and_then_just_what_it_showed(client):
    game = sit_down(client)
    shown = draft(client.get(url("plan", game) + "?preview"))
    assert not state_of(game).explorers
    client.post(url("plan", game), shown | {"play": ""})
    assert state_of(game).explorers == {"red1": shown["target"][0]}
    assert draft(client.get(url("plan", game))) == {key: rest[1:] for key, rest in shown.items()}


def test_a_suggestion_cannot_be_had_again(client):
    game = sit_down(client)
    assert draft(client.get(url("plan", game))) != draft(client.get(url("plan", game)))


def test_a_draft_is_tapped_out_and_reordered(client):
    game = sit_down(client)
    first = draft(client.get(url("plan", game)))
    tapped = draft(client.post(url("plan", game), first | {"picked": 2, "tapped": "G5"}))
    assert tapped["target"][2] == "G5"
    raised = draft(client.post(url("plan", game), tapped | {"up": 2}))
    assert (raised["piece"][1], raised["target"][1]) == (first["piece"][2], "G5")
    assert draft(client.post(url("plan", game), raised | {"up": 10, "tapped": "A3"})) == raised


def test_a_draft_overtaken_by_a_placement_is_shown_again_with_what_is_left(client):
    game = sit_down(client)
    shown = draft(client.get(url("plan", game)))
    act(game, "place 6 D5")
    response = client.post(url("plan", game), shown | {"play": ""})
    assert "placed meanwhile" in response.text
    assert draft(response)["piece"] == [piece for piece in shown["piece"] if piece != "place 6"]


@pytest.mark.parametrize(
    "sent",
    [
        {"piece": "sink", "target": "D5"},
        {"piece": "place 1", "target": "Z9"},
        {"piece": "place 1"},
        {"piece": ["launch"] * 31, "target": ["C4"] * 31},
    ],
)
def test_what_is_no_plan_is_refused(client, sent):
    assert client.post(url("plan", sit_down(client)), sent | {"play": ""}).status_code == 400


def test_orders_notes_and_tags_are_kept_for_their_owner(client):
    game = sit_down(client)
    act(game, "place 1 D5", "place 1 D6")
    client.post(url("standing_defence", game), {"defence": "only", "defended": "red1"})
    client.post(url("notes", game), {"notes": "<b>Watch blue</b>"})
    client.post(url("tag", game), {"explorer": "blue1", "tag": '"6?'})
    client.post(url("tag", game), {"explorer": "red1", "tag": "1"})
    client.post(url("tag", game), {"explorer": "red1"})
    kept = Orders.objects.get()
    assert (kept.defence, kept.defended, kept.tags) == ("only", ["red1"], {"blue1": '"6?'})
    page = client.get(url("orders", game)).text
    assert "&lt;b&gt;Watch blue" in page
    assert 'data-tag="&quot;6?"' in page


def test_another_seat_sees_no_trace_of_them(client):
    game = sit_down(client, seat=1)
    pages = [url(name, game) for name in ("table", "log", "orders", "advice")]
    before = [content(client.get(page)) for page in pages]
    Orders.objects.create(
        game=game, user=player(game, 2), plan=["place 6 D5"], defence="never", notes="Mine"
    )
    assert [content(client.get(page)) for page in pages] == before


def test_the_log_does_not_say_that_a_plan_acted(client):
    users = UserFactory.create_batch(2)
    by_plan, by_hand = (start_game(users=users, seed=1, name="Twin") for _ in range(2))
    client.force_login(users[0])
    client.post(url("plan", by_plan), draft(client.get(url("plan", by_plan))) | {"play": ""})
    act(by_hand, by_plan.actions.get(seq=1).notation)
    client.force_login(users[1])
    planned, placed = (client.get(url("log", game)).context["log"] for game in (by_plan, by_hand))
    assert planned == placed
    assert "red" in planned.lower()


def test_notes_that_are_too_long_come_back_unsaved(client):
    game, notes = sit_down(client), "x" * (MAX_NOTES + 1)
    page = client.post(url("notes", game), {"notes": notes}, headers=HTMX).text
    assert notes in page
    assert f"at most {MAX_NOTES}" in page
    assert not Orders.objects.exists()


def test_a_spectator_has_no_orders(client):
    game = start_game(is_public=True, allows_spectators=True)
    client.force_login(UserFactory())
    assert {client.get(url(name, game)).status_code for name in ("plan", "orders")} == {404}
    assert client.post(url("notes", game), {"notes": "x"}).status_code == 404


def test_next_game_is_the_most_pressing_one_that_waits_on_me(client):
    me, rival = UserFactory.create_batch(2)
    here, _oldest, due = (start_game(users=[me, rival]) for _ in range(3))
    start_game(users=[rival, me])
    Game.objects.filter(pk=due.pk).update(deadline=due.started)
    client.force_login(me)
    assert "Waiting for you: <b>2</b>" in client.get(url("table", here)).text
    assert client.get(url("next_game", here)).url == due.get_absolute_url()
    Game.objects.update(to_act=None)
    assert client.get(url("next_game", here)).url == reverse("games:home")
