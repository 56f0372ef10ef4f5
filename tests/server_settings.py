"""The site's settings with quick password hashing, for the servers that tests start."""

from atlantis_site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
