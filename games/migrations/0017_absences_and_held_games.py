import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_name_taken"),
        ("games", "0016_terms_and_kept_seats"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SuspendedPlayer",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("due", models.DateTimeField(db_index=True, null=True)),
                ("last_done", models.PositiveBigIntegerField(default=0)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveConstraint(
            model_name="substitutelink",
            name="one_link_to_a_sender",
        ),
        migrations.AddField(
            model_name="game",
            name="absences_told",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="is_held",
            field=models.BooleanField(
                default=False, editable=False, verbose_name="paused by an admin"
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="review_due",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="wanted_votes",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="substitutelink",
            name="end",
            field=models.CharField(
                blank=True,
                choices=[
                    ("used", "This link has been used, and the seat is taken."),
                    ("withdrawn", "Whoever made this link has withdrawn it."),
                    ("returned", "The seat’s own player has been heard from, and keeps it."),
                    ("filled", "The seat has changed hands since this link was made."),
                    ("expired", "This link has run out. Whoever sent it can make a new one."),
                    ("over", "The game is over."),
                    ("resigned", "The seat’s player has resigned."),
                    ("left", "Whoever made this link no longer plays in the game."),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="formersitter",
            name="bot",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AlterField(
            model_name="formersitter",
            name="why",
            field=models.CharField(
                blank=True,
                choices=[
                    ("own", "You gave your seat to a substitute."),
                    ("absence", "Your seat was given to a substitute while you were away."),
                    ("admin", "An admin gave your seat away."),
                    ("deleted", "The account was deleted."),
                    ("", "Your seat was given to somebody else."),
                ],
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("review_due__isnull", False)),
                fields=["review_due"],
                name="game_by_review_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="substitutelink",
            constraint=models.UniqueConstraint(
                condition=models.Q(("end", "")),
                fields=("seat", "by"),
                name="one_open_link_to_a_sender",
            ),
        ),
    ]
