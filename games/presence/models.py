from django.conf import settings
from django.db import models


class Lookout(models.Model):
    """One web process. Its sightings count only while it keeps renewing this row."""

    id = models.UUIDField(primary_key=True)
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.id)


class Sighting(models.Model):
    """Written when somebody arrives, deleted when they go, and untouched in between."""

    # Without constraints, so that noting arrivals locks no account and waits for no other process.
    lookout = models.ForeignKey(Lookout, models.CASCADE, db_constraint=False, db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False
    )
    is_program = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["lookout", "user", "is_program"], name="one_sighting")
        ]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.lookout_id}"
