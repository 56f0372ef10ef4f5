import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.contrib import admin as django_admin
from django.urls import reverse

from games.clocks import seating
from games.core import play
from games.core.models import Actor
from games.engine.notation import parse
from games.moderation import reveals
from games.moderation.models import AuditEntry
from games.notices.models import Notice
from tests.accounts.factories import UserFactory
from tests.desk.pages import text_of, url, use
from tests.tables import act, player, start_game


@pytest.fixture
def game(admin):
    game = start_game()
    act(game, "place 4 F5")
    return game


def every_page(client, game):
    pages = [url(f"{model}_changelist") for model in ("game", "seat", "action", "auditentry")]
    pages += [url("action_changelist", game=game.pk), url("game_timeline", game.pk)]
    pages += [url("game_change", game.pk), url("game_status")]
    pages += [url("seat_change", seat.pk) for seat in game.seats.all()]
    rows = [client.get(url("action_change", row.pk)).text for row in game.actions.all()]
    return "".join([*(text_of(client, page) for page in pages), *rows])


def secrets_of(game):
    return ["place 4 F5", "volcano", *(row.hash for row in game.actions.all())]


def test_secrets_show_only_once_the_game_is_over(client, game):
    secrets = [game.secret, *secrets_of(game)]
    running = every_page(client, game)
    assert "is placed on F5" in running
    assert [secret for secret in secrets if secret in running] == []
    play.resign(game.pk, player(game, 1))
    finished = every_page(client, game)
    assert [secret for secret in secrets if secret not in finished] == []


def test_neither_a_value_nor_a_standing_order_changes_a_running_timeline(client, admin):
    users, timelines = UserFactory.create_batch(2), []
    for value, actor, seconds in [(4, Actor.PLAYER, 500), (1, Actor.STANDING_ORDER, 0)]:
        with time_machine.travel(datetime(2020, 5, 1, tzinfo=UTC), tick=False) as clock:
            game = start_game(users=users, seed=value)
            clock.shift(seconds)
            if actor == Actor.PLAYER:
                Notice.objects.create(user=users[0], game=game, kind="turn", transport="mail")
            with play.appending(game.pk) as log:
                log.append(1, parse(f"place {value} F5"), actor)
        page = text_of(client, url("game_timeline", game.pk))
        timelines.append(re.search(r'(?s)<ol class="timeline">.*</ol>', page)[0])
        timelines[-1] = timelines[-1].replace(f"/games/{game.pk}/", "")
    assert timelines[0] == timelines[1]


@pytest.mark.parametrize(
    "query",
    [
        "game/?secret__startswith=a",
        "game/?allowed_after__isnull=False",
        "game/export/?secret__startswith=a",
        "action/?notation=place 4 F5",
        "seat/?game__secret__gt=a",
        "report/?text__contains=shark",
        "auditentry/?game__actions__actor=order",
        "../accounts/user/?seats__game__secret__gt=a",
    ],
)
def test_a_filter_cannot_probe_for_a_secret(client, game, query):
    address = f"/admin/games/{query}".replace("games/../", "")
    assert client.get(address).status_code == 400


def test_a_search_cannot_probe_for_a_secret(client, game):
    for term in (game.secret, game.invite, "place 4 F5"):
        assert not client.get(url("game_changelist", q=term)).context["cl"].result_count


def test_no_private_model_is_registered():
    ours = {m.__name__ for m in django_admin.site._registry if m._meta.app_label == "games"}
    assert ours == {"Game", "Seat", "Action", "Report", "AuditEntry", "Tournament"}


def test_a_look_is_logged_explained_to_the_players_and_soon_over(client, admin, game):
    secrets = secrets_of(game)
    use(client, game, "reveal", "Checking for collusion")
    assert game.actions.latest("seq").notation == "note reveal"
    looking = text_of(client, url("game_timeline", game.pk))
    assert all(secret in looking for secret in secrets)
    assert game.secret not in looking
    assert not reveals.may_see_secrets(UserFactory(is_staff=True, is_superuser=True), game)
    with time_machine.travel(AuditEntry.objects.get().created + timedelta(minutes=31)):
        assert not reveals.may_see_secrets(admin, game)
    client.force_login(player(game, 2))
    assert "An admin looked at" in text_of(client, game.get_absolute_url())
    told = text_of(client, reverse("games:interventions", args=[game.pk]))
    assert "Checking for collusion" in told


def test_a_look_needs_a_reason(client, admin, game):
    assert "required" in use(client, game, "reveal", "  ").text
    assert not reveals.may_see_secrets(admin, game)


def test_a_moderator_cannot_look(client, game, moderator):
    assert use(client, game, "reveal").status_code == 403
    assert game.seq == 1


def test_an_admin_who_sits_or_sat_cannot_look(client, admin):
    game = start_game(users=[admin, UserFactory()])
    assert use(client, game, "reveal").status_code == 403
    seating.replace(game.pk, 1, UserFactory(), Actor.ADMIN)
    assert use(client, game, "reveal").status_code == 403
    assert not reveals.may_see_secrets(admin, game)


def test_an_admin_who_has_looked_cannot_be_seated(client, admin, game):
    use(client, game, "reveal")
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    assert "cannot play" in use(client, game, "replace", seat=1, newcomer="root").text


def test_nothing_can_be_changed_or_deleted(client, game):
    use(client, game, "void")
    for row in (game, game.seats.first(), game.actions.first(), AuditEntry.objects.get()):
        for page in ("change", "delete"):
            address = url(f"{row._meta.model_name}_{page}", row.pk)
            assert client.post(address, {"post": "yes"}).status_code == 403
    assert client.get(url("auditentry_add")).status_code == 403
