import asyncio
import logging
import random
import time
from contextlib import suppress

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.bots import thinking
from games.core import bot_turns
from games.core.schedules import Claim
from games.core.worker import Job, in_thread
from games.engine.actions import Action

logger = logging.getLogger(__name__)


class BotTurns(Job):
    """Makes one decision for the bot that a game is waiting on."""

    title = _("Bot turns")
    schedule = bot_turns.SCHEDULE
    thinking_limit = 10.0
    choose = staticmethod(thinking.choose)

    def __init__(self) -> None:
        self.thinkers = thinking.Thinkers(settings.BOT_PROCESSES)
        # While some games are read and written, others can use the processes.
        self.capacity = 2 * settings.BOT_PROCESSES
        self.in_hand = 0
        self.is_idle = asyncio.Event()
        self.is_idle.set()

    async def run(self, claim: Claim) -> None:
        self.in_hand += 1
        self.is_idle.clear()
        try:
            await self.play(claim)
        finally:
            self.in_hand -= 1
            if not self.in_hand:
                self.is_idle.set()

    async def play(self, claim: Claim) -> None:
        if decision := await in_thread(bot_turns.pending, claim):
            await in_thread(bot_turns.answer, decision, await self.decide(decision))

    async def decide(self, decision: bot_turns.Decision) -> Action:
        game, view = decision.game, decision.view
        question = (decision.level, game.ruleset, game.rules_version, view, decision.memory)
        began = time.monotonic()
        try:
            async with self.thinkers.borrow() as thinker:
                if decision.level == "expert":
                    await thinker.load_evaluator()
                # Waiting for a process takes no more or less for what the bot holds.
                began = time.monotonic()
                action = await thinker.ask(self.thinking_limit, self.choose, *question)
            if action not in view.legal:
                raise ValueError("The bot chose an action that is not legal")
        except Exception:
            logger.exception(
                "The %s bot in seat %s of game %s failed after action %s, and moves at random",
                *(decision.level, view.seat, game.pk, decision.seq),
            )
            action = random.choice(view.legal)
        await asyncio.sleep(began + decision.least_seconds - time.monotonic())
        return action

    def close(self) -> None:
        self.thinkers.stop()


class DesertedGames(Job):
    """Plays out the games that only bots are left in, one decision at a time, in the gaps."""

    title = _("Games with only bots left")
    schedule = bot_turns.DESERTED
    patience = 1.0
    """Seconds after which it stops waiting for a gap, so that they end on a busy site too."""

    def __init__(self, bots: BotTurns) -> None:
        self.bots = bots

    async def run(self, claim: Claim) -> None:
        with suppress(TimeoutError):
            # Not `wait_for`, which in Python 3.11 loses a cancellation that comes with the event.
            async with asyncio.timeout(self.patience):
                await self.bots.is_idle.wait()
        await self.bots.play(claim)


def jobs() -> list[Job]:
    bots = BotTurns()
    return [bots, DesertedGames(bots)]
