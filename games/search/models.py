from django.db import models

from games.core.models.game import Game


class TableNames(models.Model):
    """The search keys of a table's name and of its players who have no account, one a line.

    A search reads every row, and these are far narrower than the games' own.
    """

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    keys = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.keys
