import csv
import io

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from games.tournaments import organising
from games.tournaments.models import Tournament
from tests.accounts.factories import UserFactory
from tests.api.conftest import Program
from tests.pages import browser_of
from tests.tournaments import clubs
from tests.tournaments.clubs import opened, play_round, started

pytestmark = pytest.mark.django_db

FORM = {"name": "Spring", "ruleset": "escape", "escape-size": 3, "rounds": 5, "pace": "days"}


def test_the_form_opens_a_tournament_and_shows_it_again_to_change():
    ada = browser_of(UserFactory(time_zone="Europe/Berlin"))
    refused = ada.post("/tournaments/new/", FORM | {"length": 2, "unit": 60})
    assertContains(refused, "at least as long as two turns")
    assertContains(refused, 'value="Spring"')
    page = ada.post(
        "/tournaments/new/", FORM | {"length": 9, "unit": 1440, "has_final": "on"}, follow=True
    )
    assertContains(page, "5 rounds, then a final table")
    tournament = Tournament.objects.get()
    assert (tournament.round_minutes, tournament.setup.size) == (9 * 1440, 3)
    form = ada.get(f"/tournaments/{tournament.pk}/edit/").context["form"]
    assert [form[name].value() for name in ("length", "unit", "escape-size")] == [9, 1440, 3]


def test_a_private_tournament_is_seen_only_by_its_link_until_that_is_revoked():
    tournament = opened(1)
    path, link = tournament.get_absolute_url(), f"?invite={tournament.invite}"
    stranger = browser_of(UserFactory())
    for page in ("", "wall/", "standings.csv"):
        assert stranger.get(path + page).status_code == 404
        assert Client().get(path + page + link).status_code == 200
    assertNotContains(stranger.get("/tournaments/"), "Club night")
    assertContains(stranger.post(f"{path}join/{link}", follow=True), "You have entered.")
    assertContains(stranger.get("/"), "My tournaments")
    organising.revoke_invite(tournament.pk, tournament.organiser)
    assertContains(Client().get(path + link), "no longer works", status_code=404)
    assertContains(stranger.post(f"{path}leave/", follow=True), "You have withdrawn.")


def test_the_csv_has_each_rounds_points_and_no_formula():
    people = [UserFactory(username=name) for name in ("=1+1", "bo", "cy", "di")]
    tournament = started(people)
    clubs.win(clubs.table(tournament), people[0])
    clubs.work()
    text = browser_of(people[1]).get(f"/tournaments/{tournament.pk}/standings.csv").text
    heading, first, second, *_ = csv.reader(io.StringIO(text.removeprefix("\ufeff")))
    assert heading == [
        "place",
        "name",
        "points",
        "opposition",
        "wins",
        "status",
        "final_place",
        "round_1",
        "round_2",
    ]
    assert first == ["1", "'=1+1", "3.0", "0.0", "1.0", "entered", "", "3.0", ""]
    assert second[:2] == ["2", "bo"]


def test_users_text_stays_text_on_the_pages_in_the_inbox_and_on_the_desk():
    people = [UserFactory(username=f"<i>{number}") for number in range(4)]
    tournament = started(people, rounds=1, name="<i>{name}", organiser=UserFactory(username="<i>o"))
    play_round(tournament)
    organising.correct(tournament.pk, tournament.organiser, 1, 1, [2, 1, 1, 2], "<i>why")
    clubs.work()
    path, root = tournament.get_absolute_url(), UserFactory(is_staff=True, is_superuser=True)
    seen = [
        (people[0], at) for at in (path, f"{path}wall/", "/", "/inbox/", "/tournaments/?past=1")
    ]
    seen += [(tournament.organiser, f"{path}rounds/1/tables/1/correct/")]
    seen += [(root, f"/admin/games/tournament/{at}") for at in ("", f"{tournament.pk}/change/")]
    for user, at in seen:
        page = browser_of(user).get(at)
        assertContains(page, "&lt;i&gt;{name}")
        assertNotContains(page, "<i>")


def test_a_large_field_is_shown_in_part_but_always_with_my_own_row_and_table(monkeypatch):
    monkeypatch.setattr("games.tournaments.page.PLAYERS_SHOWN", 2)
    monkeypatch.setattr("games.tournaments.page.TABLES_SHOWN", 1)
    tournament = started(8)
    last = clubs.users_of(tournament)[-1]
    client, path = browser_of(last), tournament.get_absolute_url()
    part, whole = client.get(path), client.get(f"{path}?all=1")
    assertContains(part, '<th scope="row">', count=3)
    assertContains(part, f"<bdi>{last.username}</bdi>", count=2)
    assertContains(part, "Show all", count=2)
    assertContains(whole, '<th scope="row">', count=8)
    assertNotContains(whole, "Show all")


def test_no_list_or_page_costs_more_queries_as_it_grows():
    ada = UserFactory(is_staff=True, is_superuser=True)
    client, program = browser_of(ada), Program(ada)

    def costs(players):
        tournament = started(
            [ada, *UserFactory.create_batch(players - 1)], rounds=4, is_public=True
        )
        for number in range(1, players // 4 + 1):
            play_round(tournament)
            organising.correct(tournament.pk, tournament.organiser, number, 1, [1] * 4, "Level")
        ada.news.all().delete()
        own = (f"{tournament.get_absolute_url()}{at}" for at in ("", "wall/", "standings.csv"))
        desk = (f"/admin/games/tournament/{at}" for at in ("", f"{tournament.pk}/change/"))
        asks = [(client, at) for at in ("/", "/tournaments/", *own, *desk)]
        asks += [(program, at) for at in ("/tournaments", f"/tournaments/{tournament.pk}")]
        counts = []
        for who, at in asks:
            who.get(at)
            with CaptureQueriesContext(connection) as queries:
                assert who.get(at).status_code == 200
            counts.append(len(queries))
        return counts

    assert costs(4) == costs(12)


@pytest.mark.parametrize("pace", ["live", "days"])
def test_a_page_that_waited_goes_to_a_live_table_and_one_opened_later_stays(pace):
    tournament = started(4, pace=pace)
    table, path = clubs.table(tournament), tournament.get_absolute_url()
    player = browser_of(clubs.sitters(table)[0])

    def leads_to(known):
        reply = player.get(path, headers={"HX-Request": "true", "Known-Game": known})
        return reply.headers.get("HX-Redirect")

    assert leads_to("") == (table.game.get_absolute_url() if pace == "live" else None)
    assertContains(player.get(path), f'"Known-Game": "{table.game_id}"')
    assert leads_to(str(table.game_id)) is None
