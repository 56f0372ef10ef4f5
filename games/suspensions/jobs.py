from django.utils.translation import gettext_lazy as _

from games.core.worker import Chore, Job
from games.suspensions import withdrawal


class Withdrawals(Chore):
    title = _("Lobbies of suspended players")
    schedule = withdrawal.SCHEDULE
    step = staticmethod(withdrawal.carry_on)


def jobs() -> list[Job]:
    return [Withdrawals()]
