import json
import re
import zlib
from collections import defaultdict

from django.apps.registry import Apps
from django.core.signing import b64_decode
from django.db import migrations, models
from django.utils import timezone

HOME_NETWORK = re.compile(r"http://([0-9.]+|[^/:]+\.local)(:\d+)?")


def user_of(session_data: str) -> str | None:
    """The signature is not checked: a restore migrates before it has put the secret key back."""
    payload = session_data.partition(":")[0]
    try:
        data = b64_decode(payload.removeprefix(".").encode())
        contents = json.loads(zlib.decompress(data) if payload.startswith(".") else data)
        return str(contents["_auth_user_id"])
    except (KeyError, ValueError, zlib.error):
        return None


def find_sessions(apps: Apps, schema_editor: object) -> None:
    """Nobody noted which session a browser had, so it may be any that its owner has now."""
    browsers = apps.get_model("games", "Destination").objects.filter(transport="push")
    lasting = apps.get_model("sessions", "Session").objects.filter(expire_date__gt=timezone.now())
    keys = defaultdict(list)
    for session in lasting.iterator():
        keys[user_of(session.session_data)].append(session.session_key)
    for user_id in set(browsers.values_list("user", flat=True)):
        browsers.filter(user=user_id).update(sessions=keys[str(user_id)])


def forget_guessed_sites(apps: Apps, schema_editor: object) -> None:
    """Any other name may be a proxy's, joined to the port of the server behind it."""
    recipients = apps.get_model("games", "Recipient").objects
    for site in set(recipients.values_list("site", flat=True)):
        if site and not HOME_NETWORK.fullmatch(site):
            recipients.filter(site=site).update(site="")


class Migration(migrations.Migration):
    dependencies = [("games", "0003_outages_and_vacations"), ("sessions", "0001_initial")]

    operations = [
        migrations.AddField("destination", "sessions", models.JSONField(default=list)),
        migrations.AddField("destination", "busy_until", models.DateTimeField(null=True)),
        migrations.AddField("destination", "is_gone", models.BooleanField(default=False)),
        migrations.AlterField(
            "destination", "url", models.CharField(blank=True, db_index=True, max_length=1000)
        ),
        migrations.RunPython(find_sessions, migrations.RunPython.noop),
        migrations.RunPython(forget_guessed_sites, migrations.RunPython.noop),
    ]
