import pytest
from pytest_django.asserts import assertContains

from accounts.models import User
from games.blocks import services as blocks
from games.core.models import Game, Status
from games.core.refusals import Refused
from games.inbox.waits import waiting_on
from games.matchmaking import alerts, pool, searches, tables
from games.matchmaking.models import Match, Search
from games.notices.models import Destination, Notice
from games.privacy import departure
from games.ratings.models import Rating
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby
from tests.matchmaking.seeking import seek, tables_of_people, told, wait
from tests.pages import HTMX, browser_of


def test_two_who_want_the_same_slow_game_are_seated_and_told(traveller):
    ada, bo = seek(is_rated=True), seek(is_rated=True)
    for other in ({}, {"ruleset": "escape", "is_rated": True}, {"pace": "live", "is_rated": True}):
        seek(**other)
    wait(traveller)
    game = Game.objects.get()
    assert (game.status, game.is_rated, tables_of_people()) == (Status.RUNNING, True, [{ada, bo}])
    assert told(ada) == told(bo) == ["started"]
    assert browser_of(ada).get("/find/", headers=HTMX)["HX-Redirect"] == game.get_absolute_url()
    assertContains(browser_of(ada).get("/find/"), "Your game has started")
    wait(traveller, hours=2)
    assert (pool.search_of(ada), told(ada)) == (None, ["started"])


def test_those_who_come_together_are_paired_by_rating(traveller):
    people = [seek(size=2) for _ in range(4)]
    for user in people[::2]:
        Rating.objects.create(user=user, ruleset="survive", mu=40, games=9)
    wait(traveller)
    assert sorted(map(len, tables_of_people())) == [2, 2]
    assert set(people[::2]) in tables_of_people()


def test_nobody_is_seated_with_the_blocked_the_suspended_or_a_bot_account(traveller):
    ada, bo, cy, _bot = seek(), seek(), seek(), seek(UserFactory(is_bot=True))
    blocks.block(bo, ada)
    User.objects.filter(pk=cy.pk).update(is_active=False)
    wait(traveller)
    assert (tables_of_people(), pool.search_of(cy), pool.demand(ada)) == ([], None, [])
    blocks.unblock(bo, ada)
    wait(traveller, minutes=6)
    assert tables_of_people() == [{ada, bo}]


def test_asking_twice_keeps_my_place_and_a_search_ends_by_itself(traveller):
    first = pool.search_of(ada := seek(pace="live"))
    assert pool.search_of(seek(ada, pace="live")).pk == first.pk
    wait(traveller, hours=4)
    assert (Search.objects.count(), told(ada)) == (0, ["search_ended"])


def test_a_choice_that_has_been_outrun_seats_nobody(traveller):
    ada, _bo = seek(), seek()
    chosen = list(pool.waiting())
    searches.end(ada)
    assert not tables.gather(chosen)
    assert not Game.objects.exists()


@pytest.fixture
def found(traveller):
    people = [seek(pace="live") for _ in range(3)]
    wait(traveller)
    return people


def test_a_live_game_starts_only_when_all_have_said_that_they_are_there(found):
    assert [told(user) for user in found] == [["search_found"]] * 3
    for user in found:
        assert not Game.objects.exists()
        assert [wait.path for wait in waiting_on(user)] == ["/find/"]
        searches.say_there(user)
        searches.say_there(user)
    assert tables_of_people() == [set(found)]
    assert [told(user) for user in found] == [["started"]] * 3


def test_a_no_show_is_dropped_and_the_others_are_asked_again(found, traveller):
    ada, bo, cy = found
    searches.say_there(ada)
    searches.say_there(bo)
    wait(traveller, minutes=3)
    with pytest.raises(Refused, match="no longer waiting"):
        searches.say_there(cy)
    assert (told(ada), told(cy)) == (["search_found"], ["search_missed"])
    searches.say_there(ada)
    searches.say_there(bo)
    assert tables_of_people() == [{ada, bo}]


@pytest.mark.parametrize(
    "mishap",
    [
        lambda ada, cy: searches.end(cy),
        lambda ada, cy: departure.delete_account(cy, by_admin=False),
        lambda ada, cy: User.objects.filter(pk=cy.pk).update(is_active=False),
        lambda ada, cy: User.objects.filter(pk=cy.pk).update(is_bot=True),
        lambda ada, cy: blocks.block(ada, cy),
    ],
    ids=["declined", "deleted", "suspended", "became a bot", "blocked"],
)
def test_when_one_cannot_play_after_all_the_others_search_on(found, mishap):
    ada, bo, cy = found
    searches.say_there(cy)
    mishap(ada, cy)
    if Match.objects.exists():
        searches.say_there(ada)
    assert not Match.objects.exists()
    assert not Game.objects.exists()
    assert {ada, bo} <= {search.user for search in pool.waiting()}


def test_the_question_is_sent_out_and_taken_back_when_it_is_over(traveller):
    ada, bo = seek(pace="live"), seek(pace="live")
    Destination.objects.create(user=ada, transport="discord")
    wait(traveller)
    assert Notice.objects.get().news.kind == "search_found"
    searches.end(bo)
    assert Notice.objects.get().news is None


def test_bots_fill_up_an_unrated_table_with_those_who_do_not_mind(traveller):
    ada, bo, _cy = seek(size=4, is_rated=True), seek(size=4, takes_bots=True), seek(size=4)
    searches.fill_up(ada, "hard")
    searches.fill_up(ada, "hard")
    game = Game.objects.get()
    assert tables_of_people() == [{ada, bo}]
    assert (game.is_rated, game.seats.filter(bot="hard").count()) == (False, 2)


def test_filling_up_a_live_table_asks_only_the_others(traveller):
    ada, bo = seek(pace="live", size=3), seek(pace="live", size=3, takes_bots=True)
    searches.fill_up(ada, "easy")
    assert (told(ada), told(bo), tables_of_people()) == ([], ["search_found"], [])
    searches.say_there(bo)
    assert Game.objects.get().size == 3
    searches.fill_up(cy := seek(pace="live"), "easy")
    assert tables_of_people() == [{ada, bo}, {cy}]


def test_i_hear_of_open_tables_that_i_could_join_at_most_once_an_hour(traveller):
    ada = UserFactory()
    alerts.ask(ada, "survive", "days")
    open_lobby(pace="days")
    open_lobby(is_public=True, pace="days", ruleset="escape")
    blocks.block(open_lobby(is_public=True, pace="days").host, ada)
    wait(traveller)
    assert told(ada) == []
    paths = []
    for _host in range(2):
        paths.append(open_lobby(is_public=True, pace="days").get_absolute_url())
        wait(traveller)
        assert ada.news.get().path == paths[0]
    wait(traveller, hours=1)
    assert [news.path for news in ada.news.order_by("pk")] == paths
    wait(traveller, days=7)
    assert alerts.of(ada) is None


def test_i_hear_that_somebody_is_looking_and_the_link_offers_the_same(traveller):
    ada = UserFactory()
    alerts.ask(ada, "escape", "live")
    seek(ruleset="escape", pace="live", size=3)
    wait(traveller)
    assertContains(browser_of(ada).get("/inbox/"), "looking for players for Escape (live)")
    form = browser_of(ada).get(ada.news.get().path).context["form"]
    assert [form[name].value() for name in ("ruleset", "size", "is_rated")] == ["escape", "3", ""]
