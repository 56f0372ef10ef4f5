import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.clocks.models
import games.core.models.game
import games.core.models.seat
import games.notices.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Ladder",
            fields=[
                ("ruleset", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("last_order", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Recipient",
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
                ("quiet_from", models.TimeField(blank=True, null=True, verbose_name="from")),
                ("quiet_until", models.TimeField(blank=True, null=True, verbose_name="until")),
                ("site", models.CharField(blank=True, max_length=300)),
                ("language", models.CharField(blank=True, max_length=10)),
            ],
        ),
        migrations.CreateModel(
            name="Destination",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "transport",
                    models.CharField(
                        choices=[
                            ("mail", "Mail"),
                            ("push", "Push"),
                            ("discord", "Discord"),
                            ("slack", "Slack"),
                        ],
                        max_length=10,
                        verbose_name="sent by",
                    ),
                ),
                ("kinds", models.JSONField(default=games.notices.models.optional_kinds)),
                ("url", models.CharField(blank=True, max_length=1000)),
                (
                    "keys",
                    models.JSONField(
                        default=dict, help_text="What a browser's pushes are encrypted to."
                    ),
                ),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="added"),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="destinations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("ruleset", models.CharField(max_length=20, verbose_name="game")),
                ("rules_version", models.PositiveSmallIntegerField(verbose_name="rules version")),
                ("options", models.JSONField(blank=True, default=list, verbose_name="options")),
                ("size", models.PositiveSmallIntegerField(verbose_name="seats")),
                ("is_public", models.BooleanField(default=False, verbose_name="public")),
                (
                    "pace",
                    models.CharField(
                        choices=[("live", "live"), ("days", "over days"), ("none", "no clock")],
                        default="none",
                        max_length=4,
                        verbose_name="pace",
                    ),
                ),
                (
                    "minutes",
                    models.PositiveSmallIntegerField(
                        default=15, verbose_name="minutes on a live clock"
                    ),
                ),
                (
                    "increment",
                    models.PositiveSmallIntegerField(
                        default=30, verbose_name="seconds added each turn"
                    ),
                ),
                ("days", models.PositiveSmallIntegerField(default=3, verbose_name="days a turn")),
                (
                    "on_timeout",
                    models.CharField(
                        choices=[
                            ("wait", "The table waits"),
                            ("turn", "A bot plays that turn"),
                            (
                                "seat",
                                "A bot plays that turn, and takes the seat the second time in a row",
                            ),
                        ],
                        default="wait",
                        max_length=4,
                        verbose_name="on a time-out",
                    ),
                ),
                (
                    "asks_defences",
                    models.BooleanField(default=False, verbose_name="asks for each defence"),
                ),
                (
                    "allows_spectators",
                    models.BooleanField(default=False, verbose_name="allows spectators"),
                ),
                ("is_rated", models.BooleanField(default=False, verbose_name="rated")),
                ("is_imported", models.BooleanField(default=False, verbose_name="imported")),
                (
                    "is_shared",
                    models.BooleanField(default=False, verbose_name="played on one device"),
                ),
                (
                    "invite",
                    models.CharField(
                        default=games.core.models.game.new_invite,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=games.core.models.game.new_secret, editable=False, max_length=64
                    ),
                ),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
                ("started", models.DateTimeField(blank=True, null=True, verbose_name="started")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("lobby", "waiting for players"),
                            ("running", "running"),
                            ("finished", "finished"),
                            ("stopped", "stopped"),
                            ("void", "void"),
                            ("cancelled", "cancelled"),
                        ],
                        default="lobby",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                ("seq", models.PositiveIntegerField(default=0, verbose_name="last action")),
                ("turn", models.PositiveIntegerField(default=0, verbose_name="turn")),
                (
                    "to_act",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="seat to act"
                    ),
                ),
                ("is_paused", models.BooleanField(default=False, verbose_name="paused")),
                ("deadline", models.DateTimeField(blank=True, null=True, verbose_name="deadline")),
                (
                    "resigned",
                    models.JSONField(blank=True, default=list, verbose_name="seats that resigned"),
                ),
                ("result", models.JSONField(blank=True, null=True, verbose_name="result")),
                (
                    "updated",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="last change"
                    ),
                ),
                ("bot_due", models.DateTimeField(editable=False, null=True)),
                ("downtime", models.PositiveIntegerField(default=0, editable=False)),
                ("allowed_after", models.PositiveIntegerField(editable=False, null=True)),
                (
                    "host",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="host",
                    ),
                ),
            ],
            options={
                "verbose_name": "game",
                "verbose_name_plural": "games",
            },
        ),
        migrations.CreateModel(
            name="ChatReader",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("last_read", models.PositiveBigIntegerField(default=0)),
                ("is_muted", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ChatLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=500, verbose_name="text")),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="time"),
                ),
                ("is_hidden", models.BooleanField(default=False, verbose_name="hidden")),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="chat_lines",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chat",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "verbose_name": "chat line",
                "verbose_name_plural": "chat lines",
            },
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("admin_name", models.CharField(max_length=150, verbose_name="admin")),
                (
                    "deed",
                    models.CharField(
                        choices=[
                            ("reveal", "looked at the secrets"),
                            ("pause", "paused the game"),
                            ("resume", "resumed the game"),
                            ("extend", "extended a clock"),
                            ("replace", "replaced a player"),
                            ("void", "voided the game"),
                            ("hide", "hid a chat line"),
                            ("suspend", "suspended an account"),
                            ("reinstate", "reinstated an account"),
                            ("answer", "answered a report"),
                        ],
                        max_length=10,
                        verbose_name="deed",
                    ),
                ),
                ("detail", models.CharField(blank=True, max_length=100, verbose_name="detail")),
                ("reason", models.CharField(blank=True, max_length=300, verbose_name="reason")),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="time"),
                ),
                (
                    "admin",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="person",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="audit_entries",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
            ],
            options={
                "verbose_name": "audit entry",
                "verbose_name_plural": "audit trail",
                "permissions": [
                    ("reveal_secrets", "Can look at a running game's secrets"),
                    (
                        "intervene",
                        "Can pause, resume, extend a clock, replace a player and void a game",
                    ),
                    ("hide_line", "Can hide a chat line"),
                    ("suspend_account", "Can suspend and reinstate a player's account"),
                ],
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Action",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField(verbose_name="number")),
                (
                    "seat",
                    models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="seat"),
                ),
                (
                    "actor",
                    models.CharField(
                        choices=[
                            ("player", "player"),
                            ("bot", "bot"),
                            ("order", "standing order"),
                            ("clock", "clock"),
                            ("admin", "admin"),
                        ],
                        max_length=10,
                        verbose_name="made by",
                    ),
                ),
                ("notation", models.CharField(max_length=80, verbose_name="action")),
                (
                    "outcome",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text="What chance gave: tiles or dice.",
                        verbose_name="outcome",
                    ),
                ),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="time"),
                ),
                ("hash", models.CharField(max_length=64, verbose_name="hash")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="actions",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "verbose_name": "action",
                "verbose_name_plural": "actions",
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="sent"),
                ),
                ("is_declined", models.BooleanField(default=False, verbose_name="declined")),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="games.game",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "invitation",
                "verbose_name_plural": "invitations",
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("turn", "My turn"),
                            ("reminder", "Reminder"),
                            ("invited", "Invited"),
                            ("started", "Game started"),
                            ("finished", "Game finished"),
                            ("vote", "A vote"),
                            ("replaced", "Bot in my seat"),
                            ("test", "Test"),
                        ],
                        max_length=10,
                        verbose_name="kind",
                    ),
                ),
                (
                    "transport",
                    models.CharField(
                        choices=[
                            ("mail", "Mail"),
                            ("push", "Push"),
                            ("discord", "Discord"),
                            ("slack", "Slack"),
                        ],
                        max_length=10,
                        verbose_name="sent by",
                    ),
                ),
                ("occasion", models.CharField(blank=True, max_length=20)),
                ("seq", models.PositiveIntegerField(default=0)),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
                ("due", models.DateTimeField(db_index=True, null=True, verbose_name="due")),
                ("attempts", models.PositiveSmallIntegerField(default=0, verbose_name="attempts")),
                ("error", models.CharField(blank=True, max_length=200, verbose_name="error")),
                ("sent", models.DateTimeField(null=True, verbose_name="sent")),
                ("expires", models.DateTimeField(db_index=True, null=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "destination",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="notices",
                        to="games.destination",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "notice",
                "verbose_name_plural": "notices",
            },
        ),
        migrations.CreateModel(
            name="Orders",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("plan", models.JSONField(blank=True, default=list, verbose_name="set-up plan")),
                (
                    "defence",
                    models.CharField(
                        choices=[
                            ("always", "Always"),
                            ("never", "Never"),
                            ("only", "Only for these explorers"),
                        ],
                        default="always",
                        max_length=6,
                        verbose_name="defend",
                    ),
                ),
                (
                    "defended",
                    models.JSONField(blank=True, default=list, verbose_name="explorers to defend"),
                ),
                ("notes", models.TextField(blank=True, max_length=4000, verbose_name="notes")),
                ("tags", models.JSONField(blank=True, default=dict, verbose_name="tags")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="orders",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "orders",
                "verbose_name_plural": "orders",
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ruleset", models.CharField(max_length=20)),
                ("mu", models.FloatField(default=25.0)),
                ("sigma", models.FloatField(default=8.333333333333334)),
                ("games", models.PositiveIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RatedSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("order", models.PositiveIntegerField(db_index=True, null=True)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("mu_before", models.FloatField(default=25.0)),
                ("sigma_before", models.FloatField(default=8.333333333333334)),
                ("change", models.SmallIntegerField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rated_seats",
                        to="games.game",
                    ),
                ),
                (
                    "rating",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.rating",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rematch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "sequel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("game", "a game"),
                            ("line", "a chat line"),
                            ("person", "a person"),
                        ],
                        max_length=6,
                        verbose_name="about",
                    ),
                ),
                (
                    "seq",
                    models.PositiveIntegerField(
                        blank=True, null=True, verbose_name="last action at the time"
                    ),
                ),
                ("text", models.TextField(max_length=2000, verbose_name="what happened")),
                (
                    "created",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="reported"
                    ),
                ),
                ("answer", models.TextField(blank=True, max_length=2000, verbose_name="answer")),
                ("answered", models.DateTimeField(blank=True, null=True, verbose_name="answered")),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                (
                    "line",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.chatline",
                        verbose_name="chat line",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="person",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="reporter",
                    ),
                ),
            ],
            options={
                "verbose_name": "report",
                "verbose_name_plural": "reports",
                "permissions": [("answer_report", "Can answer a report")],
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Drawn when the game starts.",
                        null=True,
                        verbose_name="number",
                    ),
                ),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("random", "Random bot"),
                            ("easy", "Easy bot"),
                            ("normal", "Normal bot"),
                            ("hard", "Hard bot"),
                        ],
                        max_length=10,
                        verbose_name="bot",
                    ),
                ),
                (
                    "label",
                    models.CharField(
                        blank=True,
                        help_text="Names a player who has no account here.",
                        max_length=24,
                        verbose_name="label",
                    ),
                ),
                (
                    "seed",
                    models.CharField(
                        default=games.core.models.seat.new_seed,
                        help_text="This seat's share in the draw.",
                        max_length=32,
                        verbose_name="seed",
                    ),
                ),
                (
                    "joined",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="joined"),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "seat",
                "verbose_name_plural": "seats",
                "ordering": ["number", "id"],
            },
        ),
        migrations.CreateModel(
            name="FormerSitter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_sitters",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SubstituteLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.clocks.models.new_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="substitute_links",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Vacation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("starts", models.DateTimeField(verbose_name="starts")),
                ("ends", models.DateTimeField(verbose_name="ends")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="vacations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "vacation",
                "verbose_name_plural": "vacations",
            },
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("user", "blocked"), name="one_block_each")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="destination",
            constraint=models.UniqueConstraint(fields=("user", "url"), name="one_destination_each"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "-updated"], name="game_by_status"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["-created", "-id"], name="game_by_age"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "-created", "-id"], name="game_by_status_and_age"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["ruleset", "-created", "-id"], name="game_by_ruleset_and_age"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["name"], name="game_by_name"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("allows_spectators", True), ("is_public", True)),
                fields=["status", "-updated"],
                name="game_watchable",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("bot_due__isnull", False)),
                fields=["bot_due"],
                name="game_by_bot_due",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)),
                fields=["deadline"],
                name="game_by_deadline",
            ),
        ),
        migrations.AddConstraint(
            model_name="chatreader",
            constraint=models.UniqueConstraint(fields=("game", "user"), name="one_reader_each"),
        ),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.UniqueConstraint(fields=("game", "seq"), name="one_action_to_a_seq"),
        ),
        migrations.AddConstraint(
            model_name="invitation",
            constraint=models.UniqueConstraint(fields=("game", "user"), name="one_invitation_each"),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(
                fields=("destination", "game", "kind", "occasion"), name="one_notice_an_occasion"
            ),
        ),
        migrations.AddConstraint(
            model_name="orders",
            constraint=models.UniqueConstraint(
                fields=("game", "user"), name="one_set_of_orders_to_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("user", "ruleset"), name="one_rating_each"),
        ),
        migrations.AddConstraint(
            model_name="ratedseat",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_rated_seat"),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(fields=["answered", "id"], name="report_queue"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="one_seat_to_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "user"), name="one_seat_to_a_user"),
        ),
        migrations.AddConstraint(
            model_name="substitutelink",
            constraint=models.UniqueConstraint(fields=("seat", "by"), name="one_link_to_a_sender"),
        ),
    ]
