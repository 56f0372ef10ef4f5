import logging

from django.utils.translation import gettext_lazy as _

from games.bots.thinking import Thinker
from games.core.schedules import Claim
from games.core.worker import Job, in_thread
from games.review import background, services

logger = logging.getLogger(__name__)


class Reviews(Job):
    """Judges a few turns of one game, in a process that no bot is waiting for."""

    title = _("Reviews")
    schedule = services.SCHEDULE
    poll_seconds = 1
    thinking_limit = 45.0

    def __init__(self) -> None:
        self.thinker = Thinker()

    async def run(self, claim: Claim) -> None:
        if not (task := await in_thread(services.task_of, claim)):
            return
        question = (task.record, len(task.review.findings))
        try:
            await self.thinker.start()
            await self.thinker.load_evaluator()
            part = await self.thinker.ask(self.thinking_limit, background.next_part, *question)
        except Exception:
            logger.exception("The review of game %s failed after %s turns", claim.pk, question[1])
            await in_thread(services.fail, claim, task.review)
        else:
            await in_thread(services.store, claim, task.review, part)
        if not await in_thread(self.schedule.upcoming, 1):
            self.thinker.stop()  # Reviews are rare, and its memory is not small.

    def close(self) -> None:
        self.thinker.stop()


def jobs() -> list[Job]:
    return [Reviews()]
