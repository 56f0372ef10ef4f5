from django.conf import settings
from django.db import models


class Block(models.Model):
    """One person would rather not hear from another."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False
    )
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["user", "blocked"], name="one_block_each")]

    def __str__(self) -> str:
        return f"{self.user_id}/{self.blocked_id}"
