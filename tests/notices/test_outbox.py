"""Who hears of what, how often and when. Every letter here goes through a real mail server."""

from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.clocks import deadlines, halts, review, seating, stand_ins, votes
from games.core import play, snapshots
from games.core.models import Actor, Game, Pace
from games.engine.state import Step
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby import terms
from games.notices import destinations, quiet_hours
from games.notices.models import Kind, Notice, Recipient
from games.table import presence
from tests.accounts.factories import UserFactory
from tests.clocks.passing import work_off
from tests.lobbies import open_lobby, table_setup
from tests.notices.receivers import reachable
from tests.tables import act, play_until, start_game, state_of

pytestmark = pytest.mark.usefixtures("mailroom", "later")

YOUR_TURN = "Your turn in Reef"
REMINDER = "Your time is running out in Reef"


@pytest.fixture
def table(ada, bob):
    """Ada is to act, and nobody wants to hear of the start."""

    def start(**fields):
        for user in (ada, bob):
            destinations.choose(user.destinations.get(), ["turn", "reminder", "finished"])
        return start_game(users=[ada, bob], seed=1, name="Reef", **fields)

    return start


def move(game):
    """Any action but `done`."""
    act(game, next(str(one) for one in state_of(game).choices if str(one) != "done"))


def test_everyone_hears_of_the_start_and_the_end(ada, bob, mailroom, later):
    game = start_game(users=[ada, bob], name="Reef")
    later(minutes=1)
    play.resign(game.pk, ada)
    later(minutes=1)
    assert mailroom.subjects(bob) == ["Reef has started", "Reef is over"]
    assert sorted(mailroom.subjects(ada)) == ["Reef has started", "Reef is over", YOUR_TURN]
    assert "Won by bob." in mailroom.to(bob)[1].get_body("plain").get_content()


def test_an_invitation_is_told_only_while_it_can_be_accepted(ada, bob, mailroom, later):
    reef, cancelled, started, withdrawn = (open_lobby(ada, name=name) for name in ("Reef", *"ABC"))
    for game in (reef, cancelled, started, withdrawn):
        invitations.invite_named(game.pk, ada, "bob")
    lobby.cancel(cancelled.pk, ada)
    lobby.add_bot(started.pk, ada, "easy")
    lobby.start(started.pk, ada)
    invitations.withdraw(withdrawn.pk, ada, bob.pk)
    later(minutes=1)
    subjects = sorted(mailroom.subjects(bob))
    assert subjects == ["The lobby A has been cancelled", "ada invites you to Reef"]
    assert not any(reef.invite in letter.as_string() for letter in mailroom.letters)


def test_nobody_is_asked_to_agree_or_to_start_once_that_is_not_wanted(ada, bob, mailroom, later):
    games = {name: open_lobby(ada, [bob], name=name, size=2) for name in ("Reef", "Cove")}
    for name, game in games.items():
        lobby.edit(game.pk, ada, table_setup(name=name, size=2, is_rated=True))
    lobby.agree(games["Cove"].pk, bob, terms.fingerprint(Game.objects.get(name="Cove")))
    later(minutes=1)
    assert mailroom.subjects(bob) == ["Reef has new terms. Are you still in?"]
    assert mailroom.subjects(ada) == ["Cove is ready for you to start"]


def test_an_open_tab_does_not_silence_a_notice(table, ada, mailroom, later):
    game = table()
    presence.arrive(game.pk, 1, players=2)
    later(seconds=40)
    assert presence.here(game.pk, [1]) == [1]
    assert mailroom.subjects(ada) == [YOUR_TURN]


def test_ten_quick_turns_bring_no_notice_until_the_player_walks_away(table, ada, mailroom, later):
    game = table()
    for _ in range(10):
        move(game)
        later(seconds=20 if game.seq < 2 else 50)
    assert mailroom.letters == []
    later(minutes=5)
    later(days=3)
    assert mailroom.subjects(ada) == [YOUR_TURN]
    assert len(mailroom.letters) == 1


def test_a_player_who_has_begun_the_turn_is_not_told_of_it(table, mailroom, later):
    game = table()
    play_until(game, lambda state: state.turn == 1)
    move(game)
    later(hours=1)
    assert (game.turn, mailroom.letters) == (1, [])


def test_undo_redo_a_pause_and_a_restart_bring_no_second_notice(table, ada, mailroom, later):
    game = table()
    play_until(game, lambda state: state.turn == 1)
    later(hours=1)
    for _ in range(2):
        move(game)
        act(game, "undo")
        halts.pause(game.pk, Actor.ADMIN)
        halts.resume(game.pk, Actor.ADMIN)
        snapshots.forget_all()
        later(hours=1)
    assert mailroom.subjects(ada) == [YOUR_TURN]


def test_a_defence_tells_its_victim_and_not_the_attacker_again(table, ada, bob, mailroom, later):
    game = table(asks_defences=True)
    state = play_until(game, lambda state: state.step == Step.DEFEND, seed=3)
    assert state.step == Step.DEFEND
    users = {1: ada, 2: bob}
    # The attacker was told when this turn began.
    told = Notice.objects.filter(user=users[state.active], occasion=f"turn {state.turn}")
    assert told.update(sent=timezone.now(), due=None) == 1
    later(hours=1)
    assert [letter["To"] for letter in mailroom.letters] == [users[state.seat].email]
    act(game, "allow")
    assert not told.filter(due__isnull=False).exists()


def test_a_turn_that_waited_through_a_pause_is_told_when_play_resumes(table, ada, mailroom, later):
    game = table()
    halts.pause(game.pk, Actor.ADMIN)
    later(days=1)
    assert mailroom.letters == []
    halts.resume(game.pk, Actor.ADMIN)
    later(minutes=1)
    assert mailroom.subjects(ada) == [YOUR_TURN]


def test_a_substitute_is_told_in_place_of_the_player_who_left(table, ada, mailroom, later):
    game, cleo = table(), reachable("cleo")
    later(seconds=10)
    seating.replace(game.pk, 1, cleo, Actor.ADMIN)
    later(minutes=1)
    assert mailroom.subjects(ada) == []
    assert YOUR_TURN in mailroom.subjects(cleo)


def test_each_vote_in_one_turn_is_told_until_they_become_a_flood(ada, bob, mailroom, later):
    def asked():
        return [one["To"] for one in mailroom.letters if one["Subject"].startswith("Your vote")]

    game = start_game(users=[ada, bob], name="Reef")
    for _ in range(9):
        votes.agree(game.pk, ada, "stop")
        later(minutes=1)
        votes.decline(game.pk, bob, "stop")
        bob.news.update(is_read=True)
    votes.agree(game.pk, ada, "stop")
    assert asked() == [bob.email] * 3
    later(hours=1)
    assert asked() == [bob.email] * 4


def test_the_end_of_a_pause_is_told_with_the_time_that_is_left(table, ada, bob, mailroom, later):
    game = table(pace=Pace.DAYS, days=1)
    destinations.choose(ada.destinations.get(), ["clock"])
    later(hours=19)
    for user in (ada, bob):
        votes.agree(game.pk, user, "pause")
    later(days=2)
    halts.end_pause(game.pk, bob)
    later(minutes=1)
    assert mailroom.subjects(ada) == ["Reef is paused", "The pause in Reef is over"]
    assert (
        "until Thursday 10 January, 12:00" in mailroom.letters[-1].get_body("plain").get_content()
    )


def test_turning_quiet_hours_off_releases_what_they_held(table, ada, mailroom, later):
    destinations.set_quiet_hours(ada, time(11), time(20))
    table()
    later(hours=1)
    assert mailroom.letters == []
    destinations.set_quiet_hours(ada, None, None)
    later(seconds=1)
    assert mailroom.subjects(ada) == [YOUR_TURN]


def test_nobody_is_asked_for_a_vote_that_they_do_not_have(ada, bob, mailroom, later):
    game = start_game(users=[ada, bob, UserFactory()], name="Reef")
    seating.replace(game.pk, 2, None, Actor.CLOCK)
    votes.agree(game.pk, ada, "stop")
    later(minutes=1)
    assert sorted(mailroom.subjects(bob)) == ["A bot has your seat in Reef", "Reef has started"]


@pytest.mark.parametrize("comes_back", [False, True])
def test_an_absence_is_mailed_only_while_it_lasts(ada, bob, mailroom, later, comes_back):
    game = start_game(users=[ada, bob], name="Reef")
    later(days=7)
    work_off(review.SCHEDULE, review.review)
    if comes_back:
        move(game)
    later(minutes=1)
    assert ("ada can now be replaced in Reef" in mailroom.subjects(bob)) != comes_back


def test_a_player_hears_that_a_bot_has_their_seat_and_of_no_more_turns(ada, mailroom, later):
    game = start_game(users=[ada, UserFactory()], name="Reef")
    with play.appending(game.pk) as log:
        stand_ins.take_over(log, 1, None, Actor.CLOCK)
    later(minutes=1)
    assert sorted(mailroom.subjects(ada)) == ["A bot has your seat in Reef", "Reef has started"]


def test_passing_the_turn_costs_a_look_up_and_an_insert_and_other_moves_nothing(table, later):
    def outbox_queries(step):
        with CaptureQueriesContext(connection) as queries:
            step(game)
        statements = [query["sql"] for query in queries]
        ours = [sql for sql in statements if "games_notice" in sql or "games_destination" in sql]
        return [sql.split()[0] for sql in ours]

    game = table(pace=Pace.DAYS)
    move(game)  # The first also tells everyone that the game has started.
    assert outbox_queries(move) == ["SELECT", "INSERT"]
    play_until(game, lambda state: state.turn == 1)
    assert outbox_queries(move) == []


def test_nothing_is_written_for_the_unreachable_or_at_a_shared_device(ada, settings):
    start_game(users=[UserFactory(email="unconfirmed@example.test"), "easy"])
    start_game(users=[ada, "easy"], is_shared=True)
    settings.MAIL_ENABLED = False
    start_game(users=[ada, "easy"])
    assert not Notice.objects.exists()


def test_a_notice_is_rolled_back_with_its_action(table, bob):
    game = table()
    with transaction.atomic():
        move(game)
        assert bob.notices.exists()
        transaction.set_rollback(True)
    assert not bob.notices.exists()


def hours_until_reminded(mailroom, later, user):
    for hour in range(1, 100):
        later(hours=1)
        if REMINDER in mailroom.subjects(user):
            return hour
    return None


def test_a_reminder_comes_once_six_hours_before_the_deadline(table, ada, mailroom, later):
    table(pace=Pace.DAYS, days=1)
    assert hours_until_reminded(mailroom, later, ada) == 18
    later(hours=3)
    assert mailroom.subjects(ada) == [YOUR_TURN, REMINDER]


def test_a_reminder_follows_a_deadline_that_is_put_off(table, ada, mailroom, later):
    game = table(pace=Pace.DAYS, days=1)
    later(hours=10)
    deadlines.extend(game.pk, 1, timedelta(hours=12), Actor.ADMIN)
    assert hours_until_reminded(mailroom, later, ada) == 20


def test_a_reminder_follows_a_deadline_that_comes_nearer(table, ada, mailroom, later):
    game = table(pace=Pace.DAYS, days=3)
    later(hours=1)
    Game.objects.filter(pk=game.pk).update(deadline=timezone.now() + timedelta(hours=8))
    assert hours_until_reminded(mailroom, later, ada) == 2


def test_a_reminder_comes_before_quiet_hours_that_would_swallow_it(table, ada, mailroom, later):
    destinations.set_quiet_hours(ada, time(23), time(8))
    table(pace=Pace.DAYS, days=1)
    assert hours_until_reminded(mailroom, later, ada) == 10


def test_there_is_no_reminder_of_a_turn_that_was_played(table, ada, later):
    game = table(pace=Pace.DAYS, days=1)
    move(game)
    later(hours=20)
    assert not ada.notices.filter(kind=Kind.REMINDER).exists()


def test_a_notice_waits_out_quiet_hours_in_its_own_time_zone(table, ada, mailroom, later):
    ada.time_zone = "Asia/Tokyo"
    ada.save()
    destinations.set_quiet_hours(ada, time(20), time(7))
    table()
    later(hours=9, minutes=59)
    assert mailroom.letters == []
    later(minutes=1)
    assert mailroom.subjects(ada) == [YOUR_TURN]


def test_quiet_hours_follow_the_wall_clock_when_summer_time_begins():
    user = UserFactory.build(time_zone="Europe/Berlin")
    recipient = Recipient(user=user, quiet_from=time(22), quiet_until=time(7))
    start, end = quiet_hours.around(datetime(2030, 3, 31, 2, tzinfo=UTC), recipient)
    assert (start.hour, end.hour) == (21, 5)
    assert quiet_hours.around(end, recipient) is None
