"""Taking one's data, and deleting one's account."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.contrib.auth import get_user
from django.db import models
from pytest_django.asserts import assertContains, assertNotContains

from accounts import services as accounts
from accounts import tokens
from accounts.models import Token, User
from games.core import access, play, subscriptions
from games.core.models import Action, Game, Seat, Status
from games.engine.record import read_record
from games.history import importing
from games.history.records import record_of
from games.lobby import services as lobby
from games.moderation.models import Report
from games.notices.models import Destination
from games.orders.models import Orders
from games.privacy import departure
from tests.accounts.factories import PASSWORD, UserFactory
from tests.clocks.passing import work_off
from tests.lobbies import open_lobby
from tests.tables import act, start_game, state_of

pytestmark = pytest.mark.django_db

KEYS_TO_USERS = [
    relation
    for relation in User._meta.get_fields(include_hidden=True)
    if relation.one_to_many or relation.one_to_one
]


@pytest.fixture
def ada(client):
    user = UserFactory(username="Ada Byron")
    client.force_login(user)
    return user


def download(client):
    with ZipFile(BytesIO(client.get("/accounts/data/").content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_download_has_my_things_and_records_but_no_credentials(client, ada):
    bo = UserFactory()
    over, running = start_game(users=[ada, bo]), start_game(users=[ada, bo])
    play.resign(over.pk, bo)
    for user, word in [(ada, "mine"), (bo, "theirs")]:
        Orders.objects.create(game=running, user=user, notes=f"notes of {word}")
        running.chat.create(user=user, text=f"line of {word}")
    tokens.issue(ada, "my bot")
    hook = Destination.objects.create(user=ada, transport="slack", url="https://hooks.example/k")
    files = download(client)
    assert set(files) == {"account.json", f"records/{over.pk}.json"}
    assert read_record(files[f"records/{over.pk}.json"]).actions == ["resign 2"]
    text = files["account.json"].decode()
    assert all(word in text for word in ["notes of mine", "line of mine", "my bot", "slack"])
    withheld = ["theirs", running.secret, ada.password, Token.objects.get().digest, hook.url]
    assert not [secret for secret in withheld if secret in text]


@pytest.mark.parametrize("options", [[], ["open_values"]])
def test_a_running_games_values_are_in_the_download_only_if_open(client, ada, options):
    game = start_game(users=[ada, UserFactory()], options=options)
    placing = str(state_of(game).choices[0])
    act(game, placing)
    Orders.objects.create(game=game, user=ada, plan=[placing])
    [text] = download(client).values()
    assert (placing in text.decode()) == bool(options)
    assert json.loads(text)["seats"][0]["game"] == game.pk


def test_every_key_to_a_user_is_in_the_download_or_left_out_on_purpose():
    left_out = {
        "EmailAddress.user",
        "User_groups.user",
        "User_user_permissions.user",
        # Other people's, or the admins'.
        "AuditEntry.admin",
        "AuditEntry.person",
        "Block.blocked",
        "LogEntry.user",
        "News.person",
        "Report.person",
        # Only a worker's place in a list.
        "SuspendedPlayer.user",
    }
    sections = subscriptions.exported.values()
    included = {f"{section.model.__name__}.{section.owner}" for section in sections}
    keys = {f"{key.related_model.__name__}.{key.field.name}" for key in KEYS_TO_USERS}
    assert keys - included == left_out


def test_no_key_to_a_user_stands_in_the_way_of_deleting_them():
    assert {key.on_delete for key in KEYS_TO_USERS} == {models.CASCADE, models.SET_NULL}


def by_themselves(client, user):
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert get_user(client).is_anonymous


def by_an_admin(client, user):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    page = f"/admin/accounts/user/{user.pk}/delete/"
    assertContains(client.get(page), "Yes, I")
    client.post(page, {"post": "yes"})


def in_bulk(client, user):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    form = {"action": "delete_selected", "_selected_action": user.pk, "post": "yes"}
    client.post("/admin/accounts/user/", form)


@pytest.mark.parametrize("delete", [by_themselves, by_an_admin, in_bulk])
def test_others_keep_their_games_and_the_name_is_gone(
    client, ada, delete, django_capture_on_commit_callbacks
):
    bo = UserFactory()
    over = start_game(users=[ada, bo], name="Ada Byron’s table", is_rated=True)
    play.resign(over.pk, bo)
    running = start_game(users=[ada, bo])
    shared_lobby, own_lobby = open_lobby(ada, [bo]), open_lobby(ada)
    line = running.chat.create(user=ada, text="Ahoy")
    report = Report.objects.create(reporter=ada, topic="game", game=running, text="Ship")
    Orders.objects.create(game=running, user=ada, notes="Bo bluffs")
    Destination.objects.create(user=ada, transport="push", url="https://push.example/1")
    tokens.issue(ada, "bot")
    rows = set(Action.objects.values_list("pk", "seat", "notation", "hash"))

    with django_capture_on_commit_callbacks(execute=True):
        delete(client, ada)

    assert not User.objects.filter(pk=ada.pk).exists()
    assert rows < set(Action.objects.values_list("pk", "seat", "notation", "hash"))
    for kept in [over, running, shared_lobby, own_lobby, line, report]:
        kept.refresh_from_db()
    assert (running.status, running.seats.get(number=1).bot) == (Status.RUNNING, "normal")
    assert running.bot_due
    assert over.seats.get(number=1).name == "Former player"
    assert (shared_lobby.host, shared_lobby.seats.count()) == (bo, 1)
    assert own_lobby.status == Status.CANCELLED
    assert (line.user, report.reporter) == (None, None)
    assert not any(model.objects.exists() for model in [Orders, Destination, Token])
    client.logout()
    client.force_login(bo)
    for page in ["/", over.get_absolute_url(), running.get_absolute_url(), f"/players/{bo.pk}/"]:
        assertNotContains(client.get(page), "Byron")


def test_a_game_on_one_device_stops_with_its_account(ada):
    game = start_game(users=[ada, "easy"], is_shared=True)
    Seat.objects.filter(game=game, number=2).update(bot="", label="Bo")
    accounts.delete(ada)
    game.refresh_from_db()
    assert game.status == Status.STOPPED


def test_deleting_takes_the_password(client, ada):
    assertContains(client.post("/accounts/delete/", {"password": "guess"}), "not your current")
    assert get_user(client) == ada


def test_the_last_superuser_stays(client):
    client.force_login(UserFactory(is_superuser=True))
    assertContains(client.post("/accounts/delete/", {"password": PASSWORD}), "only superuser")
    assert User.objects.exists()


def test_imported_games_go_with_their_owner():
    ada, played = UserFactory(), start_game()
    play.resign(played.pk, played.host)
    played.refresh_from_db()
    importing.import_record(record_of(played), ada)
    departure.delete_account(ada, by_admin=False)
    assert Game.objects.get() == played


def test_an_account_with_many_games_is_closed_at_once_and_leaves_the_rest_by_a_worker(
    client, ada, monkeypatch
):
    monkeypatch.setattr(departure, "STEPS_AT_A_TIME", 2)
    over, *running = [start_game(users=[ada, UserFactory()]) for _ in range(4)]
    play.resign(over.pk, ada)
    by_themselves(client, ada)
    assert not User.objects.get(pk=ada.pk).is_active
    assert {seat.game for seat in ada.seats.all()} == {over, running[-1]}
    work_off(departure.SCHEDULE, departure.carry_on)
    assert not User.objects.filter(pk=ada.pk).exists()
    assert Seat.objects.filter(game__in=running, bot="normal").count() == 3


@pytest.mark.parametrize(
    "title", ["Ada Byron’s table", "Tisch von Ada Byron", "Friday at ADA BYRON's", "Ada B’s table"]
)
def test_no_table_keeps_an_earlier_name(ada, title):
    """The last is a name that the site has no note of."""
    game = start_game(users=[ada, UserFactory()], name=title)
    accounts.rename(ada, "Lovelace")
    accounts.delete(ada)
    game.refresh_from_db()
    assert game.name == f"Atlantis {game.pk}"


def test_nor_does_one_that_they_left_but_other_peoples_tables_keep_their_names(ada):
    bo = UserFactory()
    left = open_lobby(ada, [bo], name="Ada Byron’s table")
    lobby.leave(left.pk, ada)
    accounts.rename(ada, "Lovelace")
    namesake = UserFactory(username="Ada Byron")
    start_game(users=[namesake, ada], name="Ada Byron’s table")
    start_game(users=[bo, ada], name="Grandma’s table")
    accounts.delete(ada)
    titles = [game.name for game in Game.objects.order_by("pk")]
    assert titles == [f"Atlantis {left.pk}", "Ada Byron’s table", "Grandma’s table"]


@pytest.mark.parametrize(
    ("page", "form"),
    [
        ("/games/{}/orders/notes/", {"notes": "Bo bluffs"}),
        ("/games/{}/chat/mute/", {"mute": "on"}),
        ("/accounts/time-zone/", {"time_zone": "Europe/Rome"}),
        ("/accounts/tokens/", {"name": "bot"}),
        ("/notices/quiet-hours/", {"quiet_from": "22:00", "quiet_until": "07:00"}),
        ("/play-now/", {"ruleset": "survive"}),
    ],
)
@pytest.mark.django_db(transaction=True)
def test_a_request_that_outlives_its_account_is_sent_to_sign_in(
    client, ada, page, form, monkeypatch
):
    game = start_game(users=[ada, UserFactory()])
    visit = access.visit(game.pk, ada)
    # The request has read its user and its seat by the time that the account goes.
    monkeypatch.setattr("django.contrib.auth.get_user", lambda request: ada)
    monkeypatch.setattr(access, "visit", lambda *asked: visit)
    accounts.delete(User.objects.get(pk=ada.pk))
    assert client.post(page.format(game.pk), form).url == "/accounts/login/"
