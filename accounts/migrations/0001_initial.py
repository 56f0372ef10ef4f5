import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.models
import accounts.names


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="SignUpLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("note", models.CharField(max_length=60, verbose_name="for whom")),
                (
                    "token",
                    models.CharField(
                        default=accounts.models.new_link_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                (
                    "uses_left",
                    models.PositiveSmallIntegerField(default=1, verbose_name="uses left"),
                ),
                (
                    "expires",
                    models.DateTimeField(default=accounts.models.in_a_week, verbose_name="expires"),
                ),
            ],
            options={
                "verbose_name": "sign-up link",
                "verbose_name_plural": "sign-up links",
            },
        ),
        migrations.CreateModel(
            name="SignUpPolicy",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(
                        default=1, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "admission",
                    models.CharField(
                        choices=[
                            ("open", "open to anyone"),
                            ("invited", "by invitation"),
                            ("closed", "closed"),
                        ],
                        default="open",
                        help_text="An invitation is the invite link of an open lobby, or a sign-up link. Visitors can play as guests only while sign-up is open to anyone.",
                        max_length=10,
                        verbose_name="sign-up is",
                    ),
                ),
            ],
            options={
                "verbose_name": "sign-up policy",
                "verbose_name_plural": "sign-up policy",
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "Someone already has that name."},
                        max_length=24,
                        unique=True,
                        validators=[accounts.names.validate],
                        verbose_name="name",
                    ),
                ),
                ("name_key", models.TextField(editable=False, unique=True)),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="mail address"),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="may sign in")),
                ("is_staff", models.BooleanField(default=False, verbose_name="may use the admin")),
                (
                    "date_joined",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="joined"),
                ),
                (
                    "is_guest",
                    models.BooleanField(default=False, editable=False, verbose_name="guest"),
                ),
                ("guest_expires", models.DateTimeField(db_index=True, editable=False, null=True)),
                (
                    "time_zone",
                    models.CharField(default="UTC", max_length=64, verbose_name="time zone"),
                ),
                (
                    "suspensions",
                    models.PositiveIntegerField(
                        default=0, editable=False, verbose_name="times suspended"
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="made"),
                ),
                (
                    "last_used",
                    models.DateTimeField(blank=True, null=True, verbose_name="last used"),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "API token",
                "verbose_name_plural": "API tokens",
                "ordering": ["-id"],
            },
        ),
    ]
