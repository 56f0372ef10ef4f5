from django.db import models


class Heartbeat(models.Model):
    """One row: when a worker last found the site up, and when a web process last said it was."""

    at = models.DateTimeField()
    served = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.at.isoformat()
