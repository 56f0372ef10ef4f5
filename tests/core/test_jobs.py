import asyncio
import threading
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as db
from channels.layers import get_channel_layer
from django.utils import timezone

from games.core import bot_turns, play, snapshots, worker
from games.core.announcing import group_of
from games.core.jobs import BotTurns, DesertedGames
from games.core.models import Action, Actor, Game, Status
from tests.accounts.factories import UserFactory
from tests.core import minds
from tests.tables import act, player, start_game
from tests.workers import eventually, running

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def no_pauses(settings):
    settings.BOT_PACE = 0
    settings.BOT_PROCESSES = 2


@asynccontextmanager
async def working(**changes):
    job = BotTurns()
    vars(job).update(changes)
    async with running(worker.work([job, DesertedGames(job)])):
        yield job


async def until(game, **fields):
    await eventually(Game.objects.filter(pk=game.pk, **fields).exists)


@db
def bot_first(level="easy"):
    return start_game(users=[level, UserFactory()])


@pytest.mark.parametrize("ruleset", ["survive", "escape"])
async def test_two_workers_play_a_game_of_bots_to_its_end(ruleset, caplog):
    game = await db(start_game)(users=["easy", "normal"], ruleset=ruleset)
    async with working(), working():
        await until(game, status=Status.FINISHED, bot_due=None)
    assert not await game.actions.filter(seq__gt=0).exclude(actor=Actor.BOT).aexists()
    assert caplog.records == []


async def test_a_commit_wakes_the_worker_and_its_move_is_announced():
    game = await db(lambda: start_game(users=[UserFactory(), "easy"]))()
    layer = get_channel_layer()
    channel = await layer.new_channel()
    await layer.group_add(group_of(game.pk), channel)
    async with working(poll_seconds=3600), asyncio.timeout(60):
        await asyncio.sleep(0.2)
        await db(act)(game, "place 4 F5")
        assert [(await layer.receive(channel))["seq"] for _ in range(2)] == [1, 2]


@pytest.mark.parametrize(("column", "wakes"), [(None, True), ("bot_due", True), ("due", False)])
async def test_a_job_is_not_woken_for_another_schedules_column(column, wakes):
    runner = worker.Runner(BotTurns())
    runner.wake(column)
    await asyncio.sleep(0)
    assert runner.woken.is_set() == wakes


async def test_a_dead_workers_claim_is_taken_up_when_its_lease_ends():
    game = await bot_first()
    brief = bot_turns.Schedule(Game, "bot_due", lease=timedelta(seconds=0.5))
    claim = await db(brief.claim)(game.pk, game.bot_due)
    async with working():
        await until(game, seq=1)
    assert (await Action.objects.aget(game=game, seq=1)).created >= claim.until


@pytest.mark.parametrize(
    ("mind", "error"),
    [
        (minds.raising, ZeroDivisionError),
        (minds.cheating, ValueError),
        (minds.dying, BrokenExecutor),
    ],
)
async def test_a_bot_that_fails_makes_a_legal_move_and_is_logged(mind, error, caplog):
    game = await bot_first()
    async with working(choose=mind) as job:
        await until(game, seq=1)
        del job.choose
        await until(await bot_first(), seq=1)
    [record] = caplog.records
    assert f"seat 1 of game {game.pk} failed" in record.getMessage()
    assert isinstance(record.exc_info[1], error)


async def test_a_bot_that_thinks_too_long_is_cut_short(caplog):
    game = await bot_first("hard")
    async with working(choose=minds.stuck_when_hard, thinking_limit=0.5):
        await until(game, seq=1)
    assert caplog.records[0].exc_info[0] is TimeoutError


async def test_a_stuck_bot_holds_up_no_other_game_and_a_stopping_worker_hands_it_back():
    stuck, other = await bot_first("hard"), await bot_first()
    async with working(choose=minds.stuck_when_hard, thinking_limit=600):
        await until(other, seq=1)
    await stuck.arefresh_from_db()
    assert stuck.seq == 0
    assert stuck.bot_due <= timezone.now()


async def test_a_game_that_cannot_be_read_holds_up_no_other(caplog):
    broken, other = await bot_first(), await bot_first()
    await Game.objects.filter(pk=broken.pk).aupdate(rules_version=99)
    snapshots.forget_all()
    async with working(capacity=1):
        await until(other, seq=1)
    assert f"BotTurns failed on {broken.pk}" in caplog.text


async def test_bots_move_while_the_consumers_thread_is_busy():
    game, moved = await bot_first(), threading.Event()
    layer = get_channel_layer()
    channel = await layer.new_channel()
    await layer.group_add(group_of(game.pk), channel)
    busy = asyncio.create_task(db(moved.wait)(60))
    async with working():
        await layer.receive(channel)
    moved.set()
    assert await busy


async def test_a_defence_is_held_back_for_its_fixed_time(monkeypatch):
    game = await bot_first()
    decision = await db(
        lambda: bot_turns.pending(bot_turns.SCHEDULE.claim(game.pk, game.bot_due))
    )()
    job, waits = BotTurns(), []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr("games.core.jobs.asyncio.sleep", note)
    await job.decide(bot_turns.Decision(**vars(decision) | {"least_seconds": 1000}))
    job.close()
    assert 900 < waits[0] < 1000


async def test_bots_finish_the_game_when_the_last_person_resigns(settings):
    settings.BOT_PACE = 10_000
    game = await db(lambda: start_game(users=["easy", UserFactory(), "easy"]))()
    async with working():
        await db(lambda: play.resign(game.pk, player(game, 2)))()
        await until(game, status=Status.FINISHED)


async def test_games_with_only_bots_left_hold_up_no_persons_bot():
    for _ in range(8):
        await db(start_game)(users=["hard", "hard"])
    awaited = await bot_first()
    async with working(choose=minds.stuck_when_hard, thinking_limit=600):
        await until(awaited, seq=1)


async def test_a_worker_that_stops_just_as_a_gap_opens_begins_no_deserted_game():
    bots, begun = BotTurns(), []

    async def play(claim):
        begun.append(claim)

    bots.play = play
    bots.is_idle.clear()
    waiting = asyncio.create_task(DesertedGames(bots).run("a claim"))
    for _ in range(3):
        await asyncio.sleep(0)
    bots.is_idle.set()
    waiting.cancel()
    await asyncio.wait([waiting])
    assert waiting.cancelled()
    assert begun == []
