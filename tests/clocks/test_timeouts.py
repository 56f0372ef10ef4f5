"""Clocks, with the whole worker running its own loop."""

import asyncio

import pytest
from channels.db import database_sync_to_async as db

from games import jobs
from games.core.models import Actor
from tests.clocks.passing import notes_of, pass_uptime, traveller
from tests.composed import about_to_be_attacked, attack
from tests.tables import act, start_game
from tests.workers import eventually, running

__all__ = ["traveller"]

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
async def worker(traveller, settings):
    settings.BOT_PACE = 0
    async with running(jobs.work()):
        yield


async def row(game, **fields):
    return await eventually(game.actions.filter(**fields).first)


async def test_time_runs_out_a_bot_moves_and_the_seat_is_given_back(traveller):
    game = await db(start_game)(pace="live", minutes=1, on_timeout="turn")
    await db(pass_uptime)(traveller, minutes=1)
    await row(game, notation="note uncover 1")
    assert await db(notes_of)(game) == ["timeout 1", "cover 1", "uncover 1"]
    assert (await row(game, actor=Actor.BOT)).seat == 1


async def test_the_window_closes_on_a_silent_victim_and_on_one_who_allowed(traveller):
    silent, willing = [await db(about_to_be_attacked)(pace="live") for _ in range(2)]
    for game in (silent, willing):
        await db(attack)(game)
    await db(act)(willing, "allow")
    for seconds in (9, 1):
        await db(pass_uptime)(traveller, seconds=seconds)
        await asyncio.sleep(0.6)
    answers = [await row(game, seq=2) for game in (silent, willing)]
    assert [(answer.notation, answer.actor) for answer in answers] == [
        ("defend", Actor.STANDING_ORDER),
        ("allow", Actor.PLAYER),
    ]
    assert {(answer.created - silent.updated).total_seconds() for answer in answers} == {10}
