import pytest
from django.contrib.auth import get_user
from pytest_django.asserts import assertContains, assertNotContains

from accounts import services, tokens
from tests.accounts.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def test_a_suspension_ends_sessions_for_good_and_tokens_for_its_length(client, ada):
    token = tokens.issue(ada, "bot")
    services.suspend(ada)
    assert tokens.bearer(token) is None
    services.reinstate(ada)
    assert tokens.bearer(token) == ada
    assert get_user(client).is_anonymous
    client.post("/accounts/login/", {"login": "Ada", "password": PASSWORD})
    assert get_user(client) == ada


def test_only_someone_with_the_password_learns_of_a_suspension(client):
    services.suspend(UserFactory(username="Ada"))
    wrong, right = (
        client.post("/accounts/login/", {"login": "ada", "password": password})
        for password in ["guess", PASSWORD]
    )
    assertNotContains(wrong, "suspended")
    assertContains(right, "This account is suspended")
    assert get_user(client).is_anonymous
