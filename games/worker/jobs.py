"""All that a worker does."""

from games.worker import loop
from games.worker.bot_turns import BotTurns
from games.worker.guest_expiry import GuestExpiry


async def work() -> None:
    """Run until cancelled."""
    await loop.work([BotTurns(), GuestExpiry()])
