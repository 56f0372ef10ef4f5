"""The site's settings, with a throw-away data directory and quick password hashing."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

scratch = Path(tempfile.mkdtemp(prefix="atlantis-tests-"))
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
os.environ["ATLANTIS_DATA_DIR"] = str(scratch)

from atlantis_site.settings import *  # noqa: E402, F403
from atlantis_site.settings import CACHES, DATABASE  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Each process has its own database and Redis keys, so test runs can share one server.
run_name = scratch.name.replace("-", "_")
if DATABASE["ENGINE"].endswith("sqlite3"):
    # A file, because threads cannot write to a database in memory at the same time.
    DATABASE["TEST"] = {"NAME": str(scratch / "test.sqlite3")}
else:
    DATABASE["TEST"] = {"NAME": run_name}
CACHES["default"]["KEY_PREFIX"] = run_name
# Most tests are one process, and want nothing polling their database. See site/test_relay.py.
CHANNEL_LAYERS = {"default": {"BACKEND": "atlantis_site.sockets.local_layer.LocalLayer"}}
CLAIMS_DATABASE = False
