from typing import Any

from django.apps.registry import Apps
from django.db import migrations

# Each is turned on where one of the choices most like it is on.
NEW_CHOICES = {
    "clock": {"turn", "reminder"},
    "lobby": {"invited", "started"},
    "admin": {"finished", "replaced"},
}
NEWS = {"invited": "invited", "started": "started", "replaced": "bot_in_my_seat"}


def offer_new_choices(apps: Apps, schema_editor: object) -> None:
    for destination in apps.get_model("games", "Destination").objects.iterator():
        chosen = set(destination.kinds)
        added = [new for new, like in NEW_CHOICES.items() if like & chosen and new not in chosen]
        destination.kinds += added
        destination.save(update_fields=["kinds"])


def give_waiting_notices_their_news(apps: Apps, schema_editor: object) -> None:
    News, Notice = apps.get_model("games", "News"), apps.get_model("games", "Notice")
    waiting: Any = Notice.objects.filter(due__isnull=False)
    waiting.filter(attempts=0).update(is_held=True)
    for notice in waiting.exclude(kind__in=["turn", "reminder", "test"]):
        kind, details, person = NEWS.get(notice.kind, notice.occasion), {}, notice.by_id
        if notice.kind == "vote":
            kind, details = "vote_opened", {"word": notice.occasion.split()[0]}
            row = notice.game.actions.filter(seq__lte=notice.seq, notation__startswith="note agree")
            asker = notice.game.seats.filter(number__in=row.order_by("-seq").values("seat")[:1])
            person = asker.values_list("user", flat=True).first()
        notice.news, _created = News.objects.get_or_create(
            user_id=notice.user_id,
            game_id=notice.game_id,
            kind=kind,
            seq=notice.seq,
            defaults={"details": details, "person_id": person, "created": notice.created},
        )
        notice.save(update_fields=["news"])


class Migration(migrations.Migration):
    dependencies = [("games", "0011_inbox")]

    operations = [
        migrations.RunPython(offer_new_choices, migrations.RunPython.noop),
        migrations.RunPython(give_waiting_notices_their_news, migrations.RunPython.noop),
    ]
