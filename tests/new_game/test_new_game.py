import pytest
from pytest_django.asserts import assertContains

from games.blocks import services as blocks
from games.core.models import Game
from games.engine import rulesets
from games.lobby.setups import setup_of
from games.new_game import presets
from tests.accounts.factories import UserFactory
from tests.pages import browser_of

pytestmark = pytest.mark.django_db
NEW = "/lobbies/new/"


@pytest.fixture
def ada():
    return UserFactory(username="ada")


def as_shown(page):
    """What a browser would send of the form on that page."""
    values = {field.name: field.value() for field in page.context["form"]}
    return {name: value for name, value in values.items() if value not in (None, False)}


def chosen(page):
    return [preset.key for preset, is_chosen in page.context["presets"] if is_chosen]


def test_one_button_opens_a_slow_private_table_whose_link_seats_guests(ada):
    browser = browser_of(ada)
    page = browser.get(NEW)
    assert chosen(page) == ["slow"]
    browser.post(NEW, as_shown(page))
    game = Game.objects.get()
    assert (game.pace, game.size, game.is_public, game.allows_guests) == ("days", 4, False, True)


@pytest.mark.parametrize("ruleset", rulesets.CURRENT)
def test_every_preset_makes_a_table_without_scripts(ada, ruleset):
    browser, usual = browser_of(ada), presets.for_a_table(ada)
    ways = [(NEW, preset) for preset in usual]
    ways += [(f"{NEW}?challenge={UserFactory().pk}", one) for one in presets.for_a_challenge()]
    for made, (path, preset) in enumerate(ways):
        form = as_shown(browser.get(path)) | {"ruleset": ruleset}
        page = browser.post(path, form | {"table": preset.key})
        assert preset.key in chosen(page)
        assert Game.objects.count() == made
        assert browser.post(path, as_shown(page)).status_code == 302


def test_my_last_table_is_remembered_on_another_device(ada):
    own = {"ruleset": "escape", "escape-size": 3, "pace": "live", "live_clock": "brisk"}
    phone, laptop = browser_of(ada), browser_of(ada)
    phone.post(NEW, as_shown(phone.get(NEW)) | own | {"name": "Club night", "is_rated": True})
    page = laptop.get(NEW)
    assert chosen(page) == ["last"]
    assertContains(page, "Escape · 3 seats · Live, 5 min + 15 s a turn · Private · Rated")
    laptop.post(NEW, as_shown(page))
    first, second = map(setup_of, Game.objects.all())
    assert first == second


def test_ticked_people_are_invited_as_the_lobby_opens(ada):
    browser, friends = browser_of(ada), UserFactory.create_batch(2)
    browser.post(NEW, as_shown(browser.get(NEW)) | {"people": [friend.pk for friend in friends]})
    assert [friend.news.get().kind for friend in friends] == ["invited", "invited"]


def test_a_challenge_invites_once_and_is_not_my_last_table(ada):
    browser, bo = browser_of(ada), UserFactory()
    path = f"{NEW}?challenge={bo.pk}"
    form = as_shown(browser.get(path))
    assert not Game.objects.exists()
    browser.post(path, form)
    assertContains(browser.post(path, form), "has yet to answer")
    assert (Game.objects.get().size, bo.invitations.count()) == (2, 1)
    assert chosen(browser.get(NEW)) == ["slow"]


def test_a_challenge_that_cannot_be_sent_leaves_no_lobby(ada):
    browser, bo = browser_of(ada), UserFactory()
    blocks.block(bo, ada)
    path = f"{NEW}?challenge={bo.pk}"
    assertContains(browser.post(path, as_shown(browser.get(path))), "cannot be invited")
    assert not Game.objects.exists()


def test_only_another_member_can_be_challenged(ada):
    for whom in (ada.pk, UserFactory(is_guest=True).pk, 9999, "x", "", "9" * 30):
        assert browser_of(ada).get(NEW, {"challenge": whom}).status_code == 404
