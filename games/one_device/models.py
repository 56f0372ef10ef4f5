from django.db import models

from games.core.models.seat import Seat


class SeatPlan(models.Model):
    """The rest of one seat's set-up. It hangs on the seat, since most of them have no account."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    # Notations not yet played. A played one is deleted, or its value could be looked up.
    wishes = models.JSONField(default=list)

    def __str__(self) -> str:
        return str(self.seat_id)
