import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from accounts import services as accounts
from games.clocks import halts
from games.core.models import Actor, Game
from games.profiles import careers
from games.profiles import views as profiles
from tests.accounts.factories import UserFactory
from tests.tables import rated_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def people(client):
    """Ada, Bo, and the stranger whom `client` is signed in as."""
    people = [UserFactory(username=name) for name in ["Ada", "Bo", "Cy"]]
    client.force_login(people[-1])
    return people


def test_a_private_game_is_listed_and_counted_only_for_its_players(client, people):
    ada, bo, cy = people
    rated_game(ada, bo, name="Hideaway")
    rated_game(bo, ada, name="Forum", is_public=True)
    page = client.get(f"/players/{ada.pk}/")
    assertContains(page, "Forum")
    assertNotContains(page, "Hideaway")
    assertContains(page, "after 2 games")
    assert careers.tallies(ada, cy)["survive"] == careers.Tally(1, wins=0, par=0.5, left=1)
    assert careers.tallies(ada, bo)["survive"] == careers.Tally(2, wins=1, par=1.0, left=1)
    client.force_login(bo)
    assertContains(client.get(f"/players/{ada.pk}/"), "Hideaway")


def test_scores_come_from_games_played_out_and_voided_ones_count_for_nothing(people):
    ada, bo, _cy = people
    for scores in [[12, 5], [3, 9]]:
        result = {"cause": "volcano", "scores": scores, "winners": [1 + (scores[1] > scores[0])]}
        Game.objects.filter(pk=rated_game(ada, bo).pk).update(result=result, resigned=[])
    rated_game(ada, bo)
    halts.void(rated_game(ada, bo).pk, Actor.ADMIN)
    tally = careers.tallies(ada, ada)["survive"]
    assert (tally.games, tally.wins, tally.mean_score, tally.best_score) == (3, 2, 7.5, 12)


def test_a_profile_is_paged_and_reads_no_log(client, people, monkeypatch):
    ada, bo, _cy = people
    monkeypatch.setattr(profiles, "GAMES_A_PAGE", 3)
    for number in range(4):
        rated_game(ada, bo, name=f"Round {number}", is_public=True)
    with CaptureQueriesContext(connection) as full_page:
        assertNotContains(client.get(f"/players/{ada.pk}/"), "Round 0")
    queries = [query["sql"] for query in full_page]
    assert not any("games_action" in query for query in queries)
    with CaptureQueriesContext(connection) as short_page:
        assertContains(client.get(f"/players/{ada.pk}/?page=2"), "Round 0")
    assert len(short_page) == len(queries)


def test_the_leaderboard_ranks_one_ruleset_without_the_suspended_or_deleted(client, people):
    ada, bo, cy = people
    gone, suspended = UserFactory.create_batch(2)
    rated_game(gone, suspended)
    rated_game(bo, ada)
    rated_game(cy, ada, ruleset="escape")
    accounts.delete(gone)
    accounts.suspend(suspended)
    for game, leaders in [("survive", [bo, ada]), ("escape", [cy, ada])]:
        page = client.get(f"/players/?game={game}")
        assert [leader.user for leader in page.context["leaders"]] == leaders


@pytest.mark.parametrize("page", ["/players/?game=chess", f"/players/{10**30}/"])
def test_what_is_not_there_is_not_found(client, people, page):
    assert client.get(page).status_code == 404


@pytest.mark.parametrize("page", ["/players/", "/players/1/"])
def test_a_visitor_is_asked_to_sign_in(client, page):
    assert client.get(page).url.startswith("/accounts/login/")
