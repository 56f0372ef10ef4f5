from django.conf import settings
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.bot_names import bot_name
from games.core.models.seat import Seat

SOME_BOT = "unknown"
"""For a stay from before levels were kept."""


class Departure(models.TextChoices):
    OWN_LINK = "own", _("You gave your seat to a substitute.")
    ABSENCE = "absence", _("Your seat was given to a substitute while you were away.")
    ADMIN = "admin", _("An admin gave your seat away.")
    DELETED = "deleted", _("The account was deleted.")
    UNKNOWN = "", _("Your seat was given to somebody else.")


class FormerSitter(models.Model):
    """One stay in a seat that has since changed hands.

    Its person has seen that seat's secrets, and so may have no other seat in the game.
    """

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="former_sitters")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="former_seats"
    )
    bot = models.CharField(max_length=10, blank=True)
    # The last row of the log that is theirs. Empty where no record says which that was.
    until = models.PositiveIntegerField(null=True)
    why = models.CharField(max_length=10, choices=Departure, blank=True)

    def __str__(self) -> str:
        return f"{self.user_id} in {self.seat_id}"

    @property
    def name(self) -> str:
        if self.user:
            return self.user.display_name
        if self.bot == SOME_BOT:
            return gettext("A bot")
        assert self.seat.number
        return bot_name(self.bot, self.seat.number) if self.bot else gettext("Former player")
