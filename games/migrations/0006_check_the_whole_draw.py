import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import games.core.models.game


def give_each_game_its_own_rematch_secret(
    apps: Apps, schema_editor: BaseDatabaseSchemaEditor
) -> None:
    """`AddField` has given them all the same one."""
    Game = apps.get_model("games", "Game")
    keys = list(Game.objects.values_list("pk", flat=True))
    rows = [Game(pk=key, rematch_secret=games.core.models.game.new_secret()) for key in keys]
    Game.objects.bulk_update(rows, ["rematch_secret"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_notices_outlast_destinations"),
    ]

    operations = [
        migrations.CreateModel(
            name="SpentTicket",
            fields=[
                ("commitment", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("spent", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="is_order_drawn",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="game",
            name="rematch_secret",
            field=models.CharField(
                default=games.core.models.game.new_secret, editable=False, max_length=64
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="seed_origin",
            field=models.CharField(
                choices=[
                    ("answer", "A browser sent it from a page that showed this commitment."),
                    (
                        "player",
                        "The player sent it. There is no record that they saw this commitment.",
                    ),
                    ("site", "Nobody sent one for this seat, so it follows from the secret."),
                    (
                        "",
                        "There is no record of who made it, or of whether they saw the commitment.",
                    ),
                ],
                default="",
                editable=False,
                max_length=6,
            ),
        ),
        migrations.RunPython(give_each_game_its_own_rematch_secret, migrations.RunPython.noop),
    ]
