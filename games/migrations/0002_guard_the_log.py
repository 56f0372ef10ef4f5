from django.db import migrations

from games.core.models import guard


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [migrations.RunPython(guard.install, guard.remove)]
