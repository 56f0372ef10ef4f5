import pytest

from tests.roles.asking import undone
from tests.roles.world import World


@pytest.fixture(scope="module")
def shared_world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone():
        yield World()


@pytest.fixture
def world(shared_world, db):
    return shared_world
