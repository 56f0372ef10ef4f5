import pytest

from tests.accounts.factories import UserFactory
from tests.accounts.post_office import PostOffice


@pytest.fixture
def ada(db, client):
    """A user whom `client` is signed in as."""
    user = UserFactory(username="Ada")
    client.force_login(user)
    return user


@pytest.fixture
def post_office(settings):
    office = PostOffice()
    settings.MAIL_ENABLED = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", office.port
    office.controller.start()
    yield office
    office.controller.stop()
