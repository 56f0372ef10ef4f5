from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_guard_the_log"),
    ]

    operations = [
        migrations.AddField(
            model_name="ratedseat",
            name="has_left",
            field=models.BooleanField(default=False),
        ),
    ]
