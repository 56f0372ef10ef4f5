"""The site's settings with quick password hashing, for the servers that tests start."""

import os

from atlantis_site.settings import *  # noqa: F403
from tests import collecting

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Benchmarks use these settings too, and must collect as the real site does.
if "PYTEST_VERSION" in os.environ:
    collecting.seldom()
