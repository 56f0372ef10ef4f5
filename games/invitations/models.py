from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.models.game import Game


class Invitation(models.Model):
    """Asks one person to a lobby. A declined one is kept, so that they are not asked again."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created = models.DateTimeField(_("sent"), default=timezone.now)
    is_declined = models.BooleanField(_("declined"), default=False)
    # A rematch keeps a seat for each player of the last game, until they answer.
    holds_seat = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_invitation_each")]

    def __str__(self) -> str:
        return f"{self.game_id}/{self.user_id}"


class Rematch(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    sequel = models.ForeignKey(Game, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.game_id} → {self.sequel_id}"
