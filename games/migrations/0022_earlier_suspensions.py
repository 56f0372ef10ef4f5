"""Has a worker free the tables and lobbies that wait for somebody who was suspended earlier."""

from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def follow_up(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    people = apps.get_model(settings.AUTH_USER_MODEL).objects
    suspended, now = people.filter(is_active=False, deletion_due=None), timezone.now()
    suspended.update(withdrawal_due=now)
    players = apps.get_model("games", "SuspendedPlayer").objects
    for user in suspended:
        players.get_or_create(user=user, defaults={"due": now})


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_search_and_suspension_reasons"),
        ("games", "0021_guests_and_bot_accounts"),
    ]

    operations = [migrations.RunPython(follow_up, migrations.RunPython.noop)]
