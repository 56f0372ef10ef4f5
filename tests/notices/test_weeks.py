"""One game over simulated weeks: the real services, the worker's own jobs and a mail server."""

import asyncio
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.clocks import downtime, seating, vacations
from games.core import snapshots
from games.core.models import Actor, Status
from games.core.worker import Runner
from games.history import verifying
from games.invitations import services as invitations
from games.jobs import jobs
from games.lobby import services as lobby
from games.notices import delivery
from games.notices.models import Notice
from games.orders import plans
from games.orders import services as orders
from tests.clocks.passing import notes_of, pass_uptime, traveller
from tests.lobbies import open_lobby
from tests.notices.receivers import reachable
from tests.tables import play_until, player

__all__ = ["traveller"]

INVITED = "ada invites you to Reef"
STARTED = "Reef has started"
TURN = "Your turn in Reef"
REMINDER = "Your time is running out in Reef"
OVER = "Reef is over"
LATE, GONE = "Your time ran out in Reef", "You no longer have a seat in Reef"


class Worker:
    """Every job, run in rounds, so that a test knows when nothing is left to do."""

    def __init__(self):
        self.loop = asyncio.Runner()
        self.start()

    def start(self):
        snapshots.forget_all()
        self.jobs = jobs()
        downtime.beat()

    def stop(self):
        for job in self.jobs:
            job.close()

    def catch_up(self):
        while any(
            due <= timezone.now() for job in self.jobs for _, due in job.schedule.upcoming(1)
        ):
            self.loop.run(self.round())

    async def round(self):
        async with asyncio.TaskGroup() as group:
            for job in self.jobs:
                await Runner(job).start_what_is_due(group)


@pytest.fixture
def worker(traveller, settings):
    settings.BOT_PACE = 0
    worker = Worker()
    yield worker
    worker.stop()
    worker.loop.close()


@pytest.mark.django_db(transaction=True)
def test_a_game_over_weeks_brings_exactly_these_letters(traveller, worker, mailroom, caplog):
    def letters_after(**span):
        """Who is sent what in that time, and the moment in which a busy mail server catches up."""
        earlier = len(mailroom.letters)
        for wait in (span, {"seconds": 40}):
            pass_uptime(traveller, **wait)
            worker.catch_up()
        new = mailroom.letters[earlier:]
        return sorted((letter["To"].partition("@")[0], letter["Subject"]) for letter in new)

    def to_act():
        game.refresh_from_db()
        return player(game, game.to_act)

    def play_a_turn():
        turn = game.turn
        play_until(game, lambda state: state.turn > turn, seed=turn)

    def play_turns(count):
        for _ in range(count):
            assert letters_after(hours=12) == []
            play_a_turn()
            if game.is_over:
                return
            assert letters_after(minutes=6) == [(to_act().username, TURN)]

    ada, bob, cleo, dana = map(reachable, ("ada", "bob", "cleo", "dana"))
    game = open_lobby(ada, name="Reef", size=3, pace="days", days=2, on_timeout="turn")
    for friend in (bob, cleo):
        invitations.invite_named(game.pk, ada, friend.username)
    assert letters_after(hours=1) == [("bob", INVITED), ("cleo", INVITED)]
    for friend in (bob, cleo):
        invitations.accept(game.pk, friend)
    lobby.start(game.pk, ada)
    started = [(name, STARTED) for name in ("ada", "bob", "cleo")]
    assert letters_after(hours=1) == sorted([*started, (to_act().username, TURN)])

    # Set-up takes one visit each.
    for seat in (1, 2, 3):
        wishes = plans.suggest(game.rules, snapshots.latest(game).view(seat), Random(0), "random")
        orders.set_plan(game.pk, to_act(), wishes)
        assert letters_after(hours=1) == [(to_act().username, TURN)]
    assert game.turn == 1
    play_turns(3)

    # A vacation puts off the deadline, and the reminder with it.
    away = to_act()
    vacations.begin(away, 10)
    assert letters_after(days=11, hours=17) == []
    assert letters_after(hours=1) == [(away.username, REMINDER)]
    play_a_turn()
    assert letters_after(minutes=6) == [(to_act().username, TURN)]
    play_turns(3)

    # Somebody misses a turn, and a bot plays it.
    late, turn, seq = to_act(), game.turn, game.seq
    assert letters_after(hours=42) == [(late.username, REMINDER)]
    assert letters_after(hours=6) == sorted([(late.username, LATE), (to_act().username, TURN)])
    assert game.turn == turn + 1
    assert game.actions.filter(seq__gt=seq, actor=Actor.BOT).exists()
    assert not game.seats.exclude(bot="").exists()
    play_turns(3)

    # The worker dies with a letter in hand, and stays down for longer than a turn may take.
    play_a_turn()
    for pk, due in delivery.SCHEDULE.upcoming(10):
        assert delivery.SCHEDULE.claim(pk, due)
    worker.stop()
    traveller.shift(timedelta(days=3))
    worker.start()
    assert letters_after(minutes=1) == [(to_act().username, TURN)]
    assert game.deadline > timezone.now() + timedelta(hours=47)
    play_turns(3)

    # A substitute takes over in mid-wait, and a restart repeats nothing.
    leaver = to_act()
    seating.offer(game.pk, leaver, game.to_act)
    seating.accept(seating.links_by(leaver, game.pk).get().token, dana)
    assert letters_after(minutes=1) == sorted([(leaver.username, GONE), ("dana", TURN)])
    worker.stop()
    worker.start()
    play_turns(40)

    stayed = sorted(user.username for user in {ada, bob, cleo, dana} - {leaver})
    assert game.status == Status.FINISHED
    assert letters_after(days=3) == [(name, OVER) for name in stayed]
    subjects = Counter(letter["Subject"] for letter in mailroom.letters)
    # One for each set-up, one for each turn, and one to the substitute.
    assert subjects.pop(TURN) == 3 + game.turn + 1
    assert subjects == {INVITED: 2, STARTED: 3, REMINDER: 2, LATE: 1, GONE: 1, OVER: 3}
    kinds = [note.split()[0] for note in notes_of(game)]
    assert kinds == ["vacation", "timeout", "cover", "uncover", "downtime", "replace"]
    assert game.updated - game.started > timedelta(weeks=4)
    assert not Notice.objects.filter(sent=None).exists()
    assert verifying.first_fault(game) is None
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
