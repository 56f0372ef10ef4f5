from collections import Counter
from datetime import UTC
from itertools import groupby

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef, Subquery

STAKE = 60
BATCH = 500


def count_past_seasons(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A game finished with its last row that is no note."""
    Action, RatedSeat, SeasonScore = (
        apps.get_model("games", name) for name in ("Action", "RatedSeat", "SeasonScore")
    )
    moves = Action.objects.filter(game=OuterRef("game")).exclude(notation__startswith="note ")
    rated = RatedSeat.objects.exclude(order=None).order_by("game")
    rated = rated.annotate(finished=Subquery(moves.order_by("-seq").values("created")[:1]))
    rows = rated.values_list("game", "finished", "rating__ruleset", "rating", "place")
    points: Counter[tuple[int, str, str]] = Counter()
    games: Counter[tuple[int, str, str]] = Counter()
    by_season: dict[str, list[int]] = {}
    for (game, finished, ruleset), table in groupby(rows, key=lambda row: row[:3]):
        finished = finished.astimezone(UTC)
        season = f"{finished.year}-Q{(finished.month + 2) // 3}"
        by_season.setdefault(season, []).append(game)
        places = dict(row[3:] for row in table)
        for rating, place in places.items():
            balance = sum((place < other) - (place > other) for other in places.values())
            points[rating, ruleset, season] += balance * STAKE // (len(places) - 1)
            games[rating, ruleset, season] += 1
    for season, ids in by_season.items():
        for start in range(0, len(ids), BATCH):
            RatedSeat.objects.filter(game__in=ids[start : start + BATCH]).update(season=season)
    scores = [
        SeasonScore(
            rating_id=rating,
            ruleset=ruleset,
            season=season,
            points=points[rating, ruleset, season],
            games=count,
        )
        for (rating, ruleset, season), count in games.items()
    ]
    SeasonScore.objects.bulk_create(scores, BATCH)


class Migration(migrations.Migration):
    dependencies = [("games", "0023_seasons")]

    operations = [migrations.RunPython(count_past_seasons, migrations.RunPython.noop)]
