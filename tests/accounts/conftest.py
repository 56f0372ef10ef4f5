import pytest

from tests.accounts.factories import UserFactory


@pytest.fixture
def ada(db, client):
    """A user whom `client` is signed in as."""
    user = UserFactory(username="Ada")
    client.force_login(user)
    return user
