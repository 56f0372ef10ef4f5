from django.utils.translation import gettext_lazy as _

from games.core.worker import Chore, Job
from games.inbox import services


class NewsPruning(Chore):
    title = _("Inbox pruning")
    schedule = services.EXPIRY
    poll_seconds = 600
    step = staticmethod(services.prune)


def jobs() -> list[Job]:
    return [NewsPruning()]
