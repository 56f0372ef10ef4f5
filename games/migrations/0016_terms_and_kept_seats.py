import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_seats_in_open_rematches(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Invitation, Rematch, Seat = (
        apps.get_model("games", name) for name in ("Invitation", "Rematch", "Seat")
    )
    # An invitation used to stay if its person came in by the link.
    seated = Seat.objects.filter(game=models.OuterRef("game"), user=models.OuterRef("user"))
    Invitation.objects.filter(models.Exists(seated)).delete()
    for rematch in Rematch.objects.filter(sequel__status="lobby").select_related("sequel"):
        players = Seat.objects.filter(game=rematch.game_id).values("user")
        offers = Invitation.objects.filter(game=rematch.sequel, user__in=players, is_declined=False)
        free = rematch.sequel.size - Seat.objects.filter(game=rematch.sequel).count()
        kept = list(offers.order_by("pk").values_list("pk", flat=True))[:free]
        Invitation.objects.filter(pk__in=kept).update(holds_seat=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_news_of_other_things"),
        ("games", "0015_search"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="holds_seat",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="NewTerms",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("agreed", models.JSONField()),
                ("must_agree", models.BooleanField()),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="new_terms",
                        to="games.seat",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Parting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "why",
                    models.CharField(
                        choices=[
                            ("left", "Left"),
                            ("removed", "Removed"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="partings",
                        to="games.game",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="partings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("game", "user"), name="one_parting_each")
                ],
            },
        ),
        migrations.RunPython(keep_seats_in_open_rematches, migrations.RunPython.noop),
    ]
