from django.utils.translation import gettext_lazy as _

from games.core.worker import Chore, Job
from games.ratings import services


class RatingRework(Chore):
    title = _("Ratings after a void")
    schedule = services.REWORK
    step = staticmethod(services.rework)


def jobs() -> list[Job]:
    return [RatingRework()]
