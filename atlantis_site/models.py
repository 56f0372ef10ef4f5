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
