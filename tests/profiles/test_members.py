import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.blocks import hooks as block_hooks
from games.blocks import services as blocks
from games.profiles import members
from tests.accounts.factories import UserFactory
from tests.presence.sightings import arrive
from tests.tables import rated_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def me(client):
    client.force_login(user := UserFactory(username="me"))
    return user


def named(*names):
    return [UserFactory(username=name) for name in names]


def listed(client, **query):
    """Those who are around have a star."""
    rows = client.get("/members/", query).context["rows"]
    return [member.username + "*" * is_around for member, is_around, _ratings in rows]


def test_those_who_are_around_come_first_across_pages(client, me, monkeypatch):
    monkeypatch.setattr(members, "A_PAGE", 2)
    _ada, _emile, *here = named("ada", "Émile", "Zoe", "bo", "Yan")
    arrive(*here)
    pages = [listed(client, page=number) for number in (1, 2, 3)]
    assert pages == [["bo*", "Yan*"], ["Zoe*", "ada"], ["Émile", "me"]]


def test_guests_and_closed_accounts_are_left_out(client, me):
    closed = [{"is_guest": True}, {"is_active": False}]
    closed.append({"is_active": False, "deletion_due": timezone.now()})
    arrive(*(others := [UserFactory(**fields) for fields in closed]))
    assert listed(client) == ["me"]
    for other in others:
        page = client.get(f"/players/{other.pk}/")
        assertNotContains(page, "Challenge")
        assertNotContains(page, "Around")


def test_a_search_takes_any_part_of_a_name(client, me):
    named("Émile", "Amy", "100%")
    assert listed(client, name=" EMI") == ["Émile"]
    assert listed(client, name="%") == ["100%"]
    assertContains(client.get("/members/?name=zz"), "No member has that")
    assertContains(client.get("/members/", {"name": "x" * 25}), "at most 24")


def test_hiding_takes_effect_at_once(client, me):
    arrive(me)
    client.post("/accounts/hiding/", {"is_hiding": "on"})
    assert listed(client) == ["me"]
    assertNotContains(client.get(f"/players/{me.pk}/"), "Around")
    client.post("/accounts/hiding/")
    assert listed(client) == ["me*"]
    assertContains(client.get(f"/players/{me.pk}/"), "Around")


def test_i_do_not_see_whom_i_blocked_and_whoever_blocked_me_seems_to_hide(client, me):
    pest, wary = named("pest", "wary")
    blocks.block(me, pest)
    blocks.block(wary, me)
    arrive(pest, wary)
    assert listed(client) == ["me", "wary"]
    assertNotContains(client.get(f"/players/{pest.pk}/"), "Challenge")
    assertContains(page := client.get(f"/players/{wary.pk}/"), f"?challenge={wary.pk}")
    assertNotContains(page, "Around")


def test_a_guest_who_signs_in_sheds_no_block(me):
    guest, both = UserFactory(is_guest=True), UserFactory()
    for user, other in [(wary := UserFactory(), guest), (both, guest), (both, me), (me, guest)]:
        blocks.block(user, other)
    block_hooks.hand_over(guest, me)
    assert blocks.between(wary, me)
    assert not blocks.between(me, me)


def test_rows_have_ratings_and_a_challenge_at_no_further_query(client, me):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get("/members/")
        return len(made)

    rated_game(ada := UserFactory(), me)
    arrive(ada)
    few = queries()
    for _pair in range(3):
        rated_game(*(pair := UserFactory.create_batch(2)))
        arrive(pair[0])
    assert queries() == few
    assertContains(page := client.get("/members/"), f"{ada.ratings.get().points}?")
    assertContains(page, f'?challenge={ada.pk}"')
    assertNotContains(page, f'?challenge={me.pk}"')
