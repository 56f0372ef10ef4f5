import pytest
from django.test import Client

from accounts import tokens
from tests.accounts.factories import UserFactory


class Program:
    """A user's client of the API."""

    def __init__(self, user=None):
        self.user = user or UserFactory()
        self.token = tokens.issue(self.user, "test")
        headers = {"Authorization": f"Bearer {self.token}"}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def get(self, path, **query):
        return self.client.get(f"/api/v1{path}", query)

    def post(self, path, raw="", **body):
        return self.client.post(f"/api/v1{path}", body or raw, "application/json")


def problem(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


@pytest.fixture
def ada(db):
    return Program()


@pytest.fixture
def bo(db):
    return Program()
