from urllib.parse import urlencode

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.advice import consulting
from games.core import play
from games.core.models import Actor, FormerSitter
from games.engine.actions import Note
from games.history import sharing
from games.review.models import Review
from tests.accounts.factories import UserFactory
from tests.history.games import imported
from tests.pages import HTMX
from tests.review.games import reviewed, short_game, work_once
from tests.tables import play_until, player, start_game

pytestmark = pytest.mark.django_db

PARTS = ["review/", "turns/1/", "turns/1/verdict/", "turns/1/words/", "turns/1/reach/"]


def section(client, game, **query):
    return client.get(f"/games/{game.pk}/review/", query, headers=HTMX)


def own_turns(response):
    return [turn.finding.turn for turn in response.context["turns"] if not turn.by_other]


def test_a_player_asks_watches_its_progress_and_reads_it_on_the_replay(client):
    game = short_game()
    client.force_login(player(game, 1))
    assertContains(client.get(f"/games/{game.pk}/"), "Review this game")
    assertContains(client.post(f"/games/{game.pk}/review/ask/", follow=True), "Waiting for the")
    work_once(game, 2)
    assertContains(section(client, game), "The coach is at turn 2 of 7.")
    work_once(game)
    assertContains(client.get(f"/games/{game.pk}/replay/"), "How you played")
    response = section(client, game)
    assertNotContains(response, "hx-trigger")
    assertContains(response, Review.objects.get().weights)
    told = response.context
    assert told["start"] + sum(points for _label, points in told["parts"]) == told["end"] == 100
    costs = sorted((turn.points for turn in told["turns"]), reverse=True)
    assert [turn.points for turn in told["costliest"]] == [c for c in costs[:3] if c >= 0.5] != []
    assertContains(section(client, game, of=2), f"How <bdi>{player(game, 2).username}</bdi> played")


@pytest.mark.parametrize("is_staff", [False, True])
def test_nothing_is_there_while_the_game_runs(client, is_staff):
    game = start_game(seed=1)
    play_until(game, lambda state: state.turn == 3)
    client.force_login(UserFactory(is_staff=True, is_superuser=True) if is_staff else game.host)
    base = f"/games/{game.pk}/"
    assert {client.get(base + part).status_code for part in PARTS} == {404}
    posted = {client.post(base + part).status_code for part in ("review/ask/", "turns/1/play-on/")}
    assert posted == {404}
    assertNotContains(client.get(base + "replay/"), 'id="review"')


def test_a_share_link_opens_it_until_it_is_revoked_and_a_stranger_gets_nothing(client):
    game = short_game()
    base, key = f"/games/{game.pk}/", sharing.key_of(game)
    assert client.post(f"{base}review/ask/?key={key}").url == f"{base}replay/?key={key}#review"
    work_once(game)
    response = section(client, game, key=key)
    assertContains(response, f"turns/1/?key={key}")
    assert not response.context["is_own"]
    assertContains(client.get(f"{base}turns/1/", {"key": key}), "Sign in")
    assert "login" in client.post(f"{base}turns/1/play-on/?key={key}").url
    sharing.revoke(game.pk)
    assert {client.get(base + part, {"key": key}).status_code for part in PARTS} == {404}
    client.force_login(UserFactory())
    assert {client.get(base + part).status_code for part in PARTS} == {404}


@pytest.mark.parametrize(("kind", "turns"), [("stop", 3), ("void", 3), ("stop", 0)])
def test_a_stopped_or_void_game_is_reviewed_as_far_as_it_went(client, kind, turns):
    game = start_game(seed=1)
    play_until(game, lambda state: state.turn >= turns)
    with play.appending(game.pk) as log:
        log.append(None, Note(kind), Actor.ADMIN)
    game.refresh_from_db()
    client.force_login(game.host)
    assertContains(section(client, reviewed(game)), "How you" if turns else "nothing to review")


def test_no_seat_of_an_imported_game_is_its_owners(client):
    client.force_login(owner := UserFactory())
    response = section(client, reviewed(imported("survive-half-played", owner)))
    assert response.context["costliest"]
    assertNotContains(response, "our mistakes")


def test_turns_that_a_bot_or_a_former_player_played_are_not_called_mine(client):
    game = start_game(seed=1)
    former, substitute = player(game, 1), UserFactory()
    play_until(game, lambda state: state.turn == 3)
    seat = game.seats.get(number=1)
    FormerSitter.objects.create(seat=seat, user=former, until=game.seq)
    game.seats.filter(number=1).update(user=substitute)
    state = play_until(game, lambda state: state.turn == 5)
    with play.appending(game.pk) as log:
        log.append(1, state.choices[0], Actor.BOT)
    play_until(game, lambda state: state.turn == 8)
    play.resign(game.pk, player(game, 2))
    game.refresh_from_db()

    client.force_login(substitute)
    response = section(client, reviewed(game))
    assert own_turns(response) == [3, 7]
    assert {turn.finding.turn for turn in response.context["costliest"]} <= {3, 7}
    assertContains(response, f"{former.username} had the seat then.")
    assertContains(response, "A bot played all or part of it.")
    client.force_login(former)
    assert own_turns(section(client, game)) == [1]


def test_trying_the_better_turn_costs_less_and_the_same_turn_costs_the_same(client):
    game = reviewed(short_game())
    client.force_login(game.host)
    turn = section(client, game).context["costliest"][0]
    finding, rows = turn.finding, game.actions.count()
    base = f"/games/{game.pk}/turns/{finding.turn}/"
    played = [text for text in finding.played if text not in ("allow", "defend")]
    same = client.get(base + "verdict/", {"played": ",".join(played)}).context
    assert same["points"] == same["was"] == turn.points

    worst = finding.verdict.worst
    line = [*finding.played[: worst.at], *worst.instead]
    while not (page := client.get(base, {"played": ",".join(line)})).context["attempt"].is_over:
        line.append(str(page.context["attempt"].now.state.choices[-1]))
    assertContains(page, "This try costs")
    better = client.get(base + "verdict/", {"played": ",".join(line)}).context
    assert better["points"] < turn.points
    assert game.actions.count() == rows


def test_an_attempt_refuses_what_a_turn_cannot_hold_and_says_when_the_coach_is_busy(
    client, monkeypatch
):
    game = short_game()
    client.force_login(game.host)
    base = f"/games/{game.pk}/turns/"
    assert client.get(base + "99/").status_code == 404
    for played in ("sink A3", "resign 1", "x" * 99):
        assert client.get(base + "1/", {"played": played}).status_code == 400
    assert client.get(base + "1/verdict/").status_code == 400
    assertContains(client.get(base + "1/", {"action": "note stop"}, headers=HTMX), "not part of a")

    def busy(*question):
        raise consulting.Busy

    monkeypatch.setattr(consulting, "consult", busy)
    played = Review.objects.get(game=reviewed(game)).findings[0]["played"]
    query = urlencode({"played": ",".join(played)})
    assertContains(client.get(f"{base}1/verdict/?{query}"), "The coach is busy")
