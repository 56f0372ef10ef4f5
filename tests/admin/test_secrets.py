import pytest
from django.urls import reverse

from tests.accounts.factories import UserFactory
from tests.tables import act, play_until, start_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def game(client):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    game = start_game()
    act(game, "place 4 F5")
    return game


def every_page(client, game):
    urls = [reverse(f"admin:games_{model}_changelist") for model in ("game", "seat", "action")]
    urls.append(f"{urls[-1]}?game={game.pk}")
    for row in [game, *game.seats.all(), *game.actions.filter(seq__lte=1)]:
        urls.append(reverse(f"admin:games_{row._meta.model_name}_change", args=[row.pk]))
    responses = [client.get(url) for url in urls]
    assert {response.status_code for response in responses} == {200}
    return "".join(response.text for response in responses)


def test_secrets_show_only_once_the_game_is_over(client, game):
    secrets = [game.secret, "place 4 F5", "volcano", *(row.hash for row in game.actions.all())]
    running = every_page(client, game)
    assert "place ? F5" in running
    assert [secret for secret in secrets if secret in running] == []
    play_until(game)
    finished = every_page(client, game)
    assert [secret for secret in secrets if secret not in finished] == []


@pytest.mark.parametrize(
    "query",
    ["game/?secret__startswith=a", "action/?notation=place 4 F5", "seat/?game__secret__gt=a"],
)
def test_a_filter_cannot_probe_for_a_secret(client, game, query):
    assert client.get(f"/admin/games/{query}").status_code == 400


def test_nothing_can_be_changed_or_deleted(client, game):
    for row in (game, game.seats.first(), game.actions.first()):
        for page in ("change", "delete"):
            url = reverse(f"admin:games_{row._meta.model_name}_{page}", args=[row.pk])
            assert client.post(url, {"post": "yes"}).status_code == 403
