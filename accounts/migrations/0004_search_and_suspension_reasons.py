from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts import names


def make_search_keys(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    found = list(users.only("username"))
    for user in found:
        user.search_key = names.search_key(user.username)
    users.bulk_update(found, ["search_key"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_name_taken"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="search_key",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="suspension_reason",
            field=models.CharField(
                default="", editable=False, max_length=300, verbose_name="reason given to them"
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="withdrawal_due",
            field=models.DateTimeField(db_index=True, editable=False, null=True),
        ),
        migrations.RunPython(make_search_keys, migrations.RunPython.noop),
    ]
