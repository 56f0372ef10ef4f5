from django.db import models
from django.utils import timezone


class Bulletin(models.Model):
    """A message for other processes' sockets, left in the database for want of Redis."""

    group = models.CharField(max_length=100)
    message = models.JSONField()
    posted = models.DateTimeField(default=timezone.now, db_index=True)
    sender = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"To {self.group}"


class Identity(models.Model):
    """One row, by which a backup and a secret key are known to belong to this database."""

    founded = models.DateTimeField(default=timezone.now)
    key_digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"The site founded on {self.founded:%Y-%m-%d}"
