import pytest
from django.contrib.auth.models import Group

from tests.accounts.factories import UserFactory


@pytest.fixture
def admin(db, client):
    user = UserFactory(username="root", is_staff=True, is_superuser=True)
    client.force_login(user)
    return user


@pytest.fixture
def moderator(db, client):
    user = UserFactory(username="mod", is_staff=True)
    user.groups.add(Group.objects.get(name="moderator"))
    client.force_login(user)
    return user
