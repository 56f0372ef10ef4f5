"""Each seat's history: as it is written, as a former player sees it, and as it was migrated."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db.migrations.loader import MigrationLoader
from django.urls import reverse

from games.clocks import links, seating
from games.core import play
from games.core.models import Actor, FormerSitter
from games.core.refusals import Refused
from games.core.roster import Roster, former_sitters
from games.privacy import departure, guests
from games.profiles import careers
from tests.accounts.factories import UserFactory
from tests.clocks.passing import pass_time
from tests.clocks.test_seating import link_for
from tests.tables import make_any_move, player, start_game

pytestmark = pytest.mark.usefixtures("traveller")


def stays(game):
    return [(stay.name, stay.until, stay.why) for stay in former_sitters(game)]


def hand_on(game, newcomer, by=1):
    seating.accept(link_for(game, 1, player(game, by)), newcomer)


def admin_replaces(game, newcomer):
    sitter, to = player(game, 1), f"user {newcomer.pk}" if newcomer else "a bot"
    seating.replace(game.pk, 1, newcomer, Actor.ADMIN)
    detail = f"seat 1 to {to}"
    game.audit_entries.create(deed="replace", person=sitter, detail=detail, reason="<b>Rude")


def migrate_from_the_first_release(game):
    """That kept each surviving account once, and no dates."""
    leavers = dict.fromkeys((s.seat_id, s.user_id) for s in former_sitters(game) if s.user_id)
    FormerSitter.objects.all().delete()
    for seat_id, user_id in leavers:
        FormerSitter.objects.create(seat_id=seat_id, user_id=user_id)
    [name] = (name for _, name in MigrationLoader(None).disk_migrations if "date_former" in name)
    import_module(f"games.migrations.{name}").date_former_sitters(apps, None)


@pytest.fixture
def people(db):
    return [UserFactory(username=name) for name in ("ada", "bo", "cy", "di")]


@pytest.fixture
def game(people):
    return start_game(users=people[:2])


def test_every_change_of_hands_is_recorded_with_its_reason(traveller, game, people):
    ada, _bo, cy, di = people
    hand_on(game, cy)
    pass_time(traveller, days=7)
    hand_on(game, di, by=2)
    admin_replaces(game, ada)
    make_any_move(game)
    departure.delete_account(ada, by_admin=False)
    gone = "Former player"
    assert stays(game) == [
        (gone, 0, "own"),
        ("cy", 1, "absence"),
        ("di", 2, "admin"),
        (gone, 4, "deleted"),
    ]
    assert "bot" in Roster.of_game(game).names(5)[1]


def test_a_deleted_account_in_a_finished_game_does_not_become_its_stand_in(game, people):
    seating.replace(game.pk, 1, None, Actor.CLOCK)
    play.resign(game.pk, people[1])
    departure.delete_account(people[0], by_admin=False)
    assert Roster.of_game(game).names(2)[1] == "Former player"
    migrate_from_the_first_release(game)
    assert Roster.of_game(game).names(2)[1] == "Former player"


def test_a_guests_former_seats_pass_to_their_account(people):
    guest = UserFactory(is_guest=True)
    game = start_game(users=[guest, "easy"])
    admin_replaces(game, None)
    guests.hand_over(guest, people[0])
    assert stays(game) == [("ada", 0, "admin")]


def test_an_admin_cannot_fill_a_resigned_seat_and_a_bot_keeps_its_level(people):
    game = start_game(users=[*people[:2], "hard"])
    play.resign(game.pk, people[0])
    with pytest.raises(Refused, match="resigned"):
        seating.replace(game.pk, 1, people[2], Actor.ADMIN)
    seating.replace(game.pk, 3, None, Actor.ADMIN)
    assert (game.seats.get(number=3).bot, stays(game)) == ("hard", [])


def test_a_former_player_watches_and_reads_why_but_has_no_chat_and_no_say(client, game, people):
    ada, bo, cy, _di = people
    admin_replaces(game, cy)
    game.chat.create(user=bo, text="good riddance")
    client.force_login(ada)
    board = client.get(game.get_absolute_url())
    assert "An admin gave your seat away." in board.text
    assert "&lt;b&gt;Rude" in board.text
    assert "good riddance" not in board.text
    assert board.context["visit"].viewer is None
    for page in ("log", "replay"):
        assert client.get(reverse(f"games:{page}", args=[game.pk])).status_code == 200
    client.post(reverse("games:agree", args=[game.pk, "stop"]))
    assert game.actions.count() == 2
    strip = client.get(reverse("games:clock_strip", args=[game.pk]), headers={"X-Seated": "true"})
    assert strip["HX-Refresh"] == "true"


def test_a_profile_counts_a_game_for_whoever_began_it(client, game, people):
    ada, bo, cy, _di = people
    hand_on(game, cy)
    play.resign(game.pk, bo)
    tally = careers.tallies(ada, ada)["survive"]
    assert (tally.games, tally.wins, tally.left) == (1, 0, 1)
    assert careers.tallies(cy, cy) == {}
    client.force_login(ada)
    for user, badge in ((ada, "Replaced"), (bo, "Resigned"), (cy, "Substitute")):
        assert f">{badge}<" in client.get(reverse("games:profile", args=[user.pk])).text


@pytest.mark.parametrize(
    ("end", "words"),
    [("used", "been used"), ("withdrawn", "withdrawn it"), ("old", "run out"), ("over", "is over")],
)
def test_a_link_that_has_ended_says_why(client, traveller, game, people, end, words):
    token = link_for(game, 1, people[0])
    {
        "used": lambda: seating.accept(token, people[2]),
        "withdrawn": lambda: seating.withdraw(game.pk, people[0], 1),
        "old": lambda: pass_time(traveller, days=7),
        "over": lambda: play.resign(game.pk, people[1]),
    }[end]()
    for user, has_sat in ((people[0], True), (people[3], False)):
        client.force_login(user)
        page = client.get(links.find(token).get_absolute_url())
        assert (page.status_code, words in page.text) == (410, True)
        assert ("Open the game" in page.text) == has_sat


def test_the_migration_names_each_stay_that_the_records_can(game, people):
    ada, _bo, cy, di = people
    hand_on(game, cy)
    admin_replaces(game, None)
    admin_replaces(game, ada)
    hand_on(game, di)
    departure.delete_account(di, by_admin=True)
    written = [stay[:2] for stay in stays(game)]
    migrate_from_the_first_release(game)
    assert [stay[:2] for stay in stays(game)] == written
    assert [stay[2] for stay in stays(game)] == ["", "admin", "admin", "", "deleted"]


def test_the_migration_does_not_guess(client, game, people):
    ada, _bo, cy, di = people
    hand_on(game, cy)
    hand_on(game, di)
    departure.delete_account(ada, by_admin=False)
    migrate_from_the_first_release(game)
    roster = Roster.of_game(game)
    assert [roster.names(seq)[1] for seq in (0, 1, 2)] == ["Former player", "Former player", "di"]
    client.force_login(cy)
    assert client.get(game.get_absolute_url()).status_code == 200
