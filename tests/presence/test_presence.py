from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as call
from django.db import OperationalError

from accounts import services as accounts
from accounts.models import User
from games.core.models import Game
from games.presence import register
from games.presence import services as presence
from games.presence.models import Lookout, Sighting
from games.presence.register import Caller, Register
from tests.accounts.factories import UserFactory
from tests.api.conftest import Program
from tests.lobbies import open_lobby
from tests.lobby.test_sockets import PATIENCE, socket_to
from tests.presence.sightings import arrive

pytestmark = pytest.mark.django_db


def around():
    return set(User.objects.filter(presence.is_around()))


def there():
    return set(User.objects.filter(presence.is_there()))


def beat(process, user, line="page"):
    if process.hear(Caller(user.pk), line):
        process.store()


def test_a_minute_of_heartbeats_costs_the_same_few_writes_however_many_pages_are_open(
    traveller, django_assert_max_num_queries
):
    people = User.objects.bulk_create(User(username=f"p{n}", name_key=f"p{n}") for n in range(250))
    arrive(*people)
    with django_assert_max_num_queries(12) as made:
        for _beat in range(3):
            for person in people:
                traveller.shift(timedelta(seconds=20) / len(people))
                beat(register.current, person)
    assert sum("SAVEPOINT" not in query["sql"] for query in made) <= 4
    assert around() == set(people)


def test_somebody_stays_between_pages_and_while_any_tab_is_open(traveller):
    (ada, bo), process = UserFactory.create_batch(2), register.current

    def wait(seconds):
        traveller.shift(timedelta(seconds=seconds))
        process.store()

    for user, tab in [(ada, 1), (ada, 2), (bo, 3)]:
        beat(process, user, tab)
    process.hang_up(Caller(ada.pk), 1)
    process.hang_up(Caller(bo.pk), 3)
    wait(5)
    assert around() == {ada, bo}
    wait(15)
    assert around() == {ada}
    wait(61)
    assert around() == set()


def test_leaving_one_process_leaves_another_alone_and_a_dead_one_runs_out(traveller):
    (ada, bo), first, second = UserFactory.create_batch(2), Register(), Register()
    arrive(ada, process=first)
    arrive(ada, bo, process=second)
    first.hang_up(Caller(ada.pk), "page")
    traveller.shift(timedelta(seconds=30))
    first.store()
    assert around() == {ada, bo}
    traveller.shift(register.LEASE)
    assert around() == set()

    traveller.shift(2 * register.SWEPT_AFTER)
    arrive(ada, process=Register())
    assert (Lookout.objects.count(), Sighting.objects.count()) == (1, 1)
    beat(second, bo)
    assert around() == {ada, bo}


def test_a_failed_write_is_made_up_for(monkeypatch, caplog):
    def fail(*rows, **options):
        raise OperationalError

    ada = UserFactory()
    with monkeypatch.context() as patched:
        patched.setattr(Sighting.objects, "bulk_create", fail)
        beat(register.current, ada)
    assert "Cannot store" in caplog.text
    beat(register.current, ada)
    assert around() == {ada}


def test_a_hidden_host_is_there_but_not_around():
    hidden, gone = UserFactory(is_hiding=True), UserFactory()
    kept, _deserted = open_lobby(hidden), open_lobby(gone)
    arrive(hidden)
    assert list(Game.objects.filter(presence.is_there("host"))) == [kept]
    assert around() == set()


def test_a_program_is_there_and_is_around_only_as_a_bot():
    script, bot = Program(), Program(UserFactory(is_bot=True))
    for program in (script, bot):
        program.get("/games")
    assert (there(), around()) == ({script.user, bot.user}, {bot.user})


def test_a_move_through_the_api_notes_nothing():
    Program().post("/games/1/actions", action="undo", seq=0)
    assert not Lookout.objects.exists()


def test_a_deleted_account_takes_its_sighting_with_it(django_capture_on_commit_callbacks):
    arrive(ada := UserFactory())
    with django_capture_on_commit_callbacks(execute=True):
        accounts.delete(ada)
    assert not Sighting.objects.exists()


@pytest.mark.django_db(transaction=True)
async def test_any_page_counts_until_it_closes(monkeypatch):
    monkeypatch.setattr(register, "BETWEEN_PAGES", timedelta(0))
    ada = await call(UserFactory)()
    socket = socket_to("/ws/inbox/", ada)
    await socket.connect(PATIENCE)
    await socket.receive_from(PATIENCE)
    assert await call(around)() == {ada}
    await socket.disconnect(timeout=PATIENCE)
    await call(register.current.store)()
    assert await call(around)() == set()
