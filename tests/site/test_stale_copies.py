"""A copy of the site that was restored somewhere and left there is older than its backups."""

from datetime import timedelta

import pytest

from atlantis_site.backups import saving
from atlantis_site.backups.archive import BadBackup
from games.clocks import downtime
from games.core.models import Heartbeat
from tests.tables import start_game


@pytest.mark.django_db(transaction=True)
def test_it_cannot_replace_a_newer_backup_until_it_has_been_served(tmp_path):
    start_game()
    downtime.beat()
    downtime.note_serving()
    saving.save(path := tmp_path / "nightly")
    saving.save(path)
    good = path.read_bytes()
    for served in (Heartbeat.objects.get().served - timedelta(minutes=2), None):
        Heartbeat.objects.update(served=served)
        with pytest.raises(BadBackup, match="newer than this copy"):
            saving.save(path)
    assert path.read_bytes() == good
    downtime.note_serving()
    saving.save(path)
    assert path.read_bytes() != good
