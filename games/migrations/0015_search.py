import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts import names


def index_tables(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    games, seats = (apps.get_model("games", name).objects.using(alias) for name in ("Game", "Seat"))
    found = {game: {name} for game, name in games.values_list("pk", "name")}
    for game, label in seats.filter(user=None).exclude(label="").values_list("game", "label"):
        found[game].add(label)
    model = apps.get_model("games", "TableNames")
    rows = [
        model(game_id=game, keys="\n".join(sorted(map(names.search_key, texts))))
        for game, texts in found.items()
    ]
    model.objects.using(alias).bulk_create(rows, batch_size=400)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_plans_for_one_device"),
    ]

    operations = [
        migrations.CreateModel(
            name="TableNames",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("keys", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RunPython(index_tables, migrations.RunPython.noop),
    ]
