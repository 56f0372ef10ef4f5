"""Each of these modules registers its pages with Django's admin."""

from games.desk import audit, games, reports, rows, tournaments, users  # noqa: F401
