"""Each of these modules registers its pages with Django's admin."""

from games.desk import audit, games, reports, rows, users  # noqa: F401
