from contextlib import closing
from unittest.mock import patch

import pytest
from django.db import connection

from atlantis_site.installation.occupancy import AdvisoryLocks


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Needs PostgreSQL")
def test_after_a_cut_the_pools_connections_are_replaced_together(db):
    with (
        patch.object(connection.pool, "drain", wraps=connection.pool.drain) as drain,
        closing(AdvisoryLocks()) as locks,
    ):
        locks.recover()
    drain.assert_called_once()
