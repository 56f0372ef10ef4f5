from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0012_notices_deliver_news")]

    operations = [migrations.RemoveField(model_name="notice", name="by")]
