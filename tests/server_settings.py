"""The site's settings with quick password hashing, for the servers that tests start."""

from tests import collecting

collecting.seldom()

from atlantis_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
