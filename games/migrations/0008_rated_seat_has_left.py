from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_deserted_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="ratedseat",
            name="has_left",
            field=models.BooleanField(default=False),
        ),
    ]
