"""Tells whether a secret key is the one that this database is used with."""

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import connection
from django.db.models import Model
from django.utils.crypto import salted_hmac

from atlantis_site.installation import data_dir
from atlantis_site.models import Identity


def at_hand() -> str:
    """The key that this process has been given or can read, or ""."""
    return settings.GIVEN_SECRET_KEY or data_dir.secret_key(settings.DATA_DIR)


def fits(key: str) -> bool:
    """Every key fits a database that shows no trace of any."""
    if _has_table(Identity) and (identity := Identity.objects.first()):
        return identity.key_digest == _digest(key)
    # The first release kept no digest, but it signed each session with the key.
    if _has_table(Session) and (session := Session.objects.order_by("expire_date").last()):
        try:
            signer = signing.TimestampSigner(key=key, salt=SessionStore().key_salt)
            signer.unsign(session.session_data)
        except signing.BadSignature:
            return False
    return True


def adopt(key: str) -> None:
    """Make it the key of this process and of the database."""
    settings.SECRET_KEY = key
    if _has_table(Identity):
        Identity.objects.update_or_create(pk=1, defaults={"key_digest": _digest(key)})


def _digest(key: str) -> str:
    return salted_hmac("atlantis_site.identity", "", key, algorithm="sha256").hexdigest()


def _has_table(model: type[Model]) -> bool:
    return model._meta.db_table in connection.introspection.table_names()
