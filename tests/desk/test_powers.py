from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, Permission
from django.core.management.sql import emit_post_migrate_signal

from games.chat import services as chat
from games.clocks import halts, seating, votes
from games.core import play
from games.core.models import Actor, Pace, Status
from games.core.refusals import Refused
from games.moderation import moderators, reports
from games.moderation.models import AuditEntry
from tests.accounts.factories import UserFactory
from tests.desk.pages import text_of, url, use
from tests.tables import GameFactory, player, start_game

FIELDS = {"seat": 1, "minutes": 90}


@pytest.mark.parametrize("deed", ["pause", "extend", "replace", "void"])
def test_a_power_is_confirmed_appended_and_audited(client, moderator, deed):
    game = start_game(pace=Pace.DAYS)
    assert "Reason" in text_of(client, url("game_power", game.pk, deed))
    assert use(client, game, deed, "", **FIELDS).status_code == 200
    assert (game.seq, AuditEntry.objects.count()) == (0, 0)
    assert use(client, game, deed, "They asked", **FIELDS).status_code == 302
    row, entry = game.actions.get(seq=1), AuditEntry.objects.get()
    assert (row.notation.split()[:2], row.actor) == (["note", deed], Actor.ADMIN)
    assert (entry.admin, entry.deed, entry.game, entry.reason) == (
        moderator,
        deed,
        game,
        "They asked",
    )


@pytest.mark.parametrize("deed", ["pause", "resume", "extend", "replace", "void", "reveal"])
def test_a_seated_admin_has_no_power_over_their_game(client, admin, deed):
    game = start_game(users=[admin, UserFactory()], pace=Pace.DAYS)
    assert use(client, game, deed, **FIELDS).status_code == 403
    assert game.seq == 0
    assert "/do/" not in text_of(client, url("game_change", game.pk))


def test_a_pause_sent_twice_is_made_once_and_can_be_ended(client, moderator):
    game = start_game()
    use(client, game, "pause")
    assert "as it now stands" in use(client, game, "pause").text
    assert (game.is_paused, AuditEntry.objects.count()) == (True, 1)
    use(client, game, "resume")
    assert not game.is_paused


def test_an_extension_moves_the_deadline(client, moderator):
    game = start_game(pace=Pace.DAYS)
    before = game.deadline
    assert use(client, game, "extend", seat=1, minutes=10**9).status_code == 200
    use(client, game, "extend", **FIELDS)
    assert abs(game.deadline - before - timedelta(minutes=90)) < timedelta(seconds=1)


def test_a_newcomer_must_be_somebody_else_who_has_no_seat(client, admin):
    game, newcomer = start_game(), UserFactory(username="Cy")
    for name in ("nobody", "root", player(game, 1).username, player(game, 2).username):
        assert use(client, game, "replace", seat=1, newcomer=name).context["form"].errors
    assert not AuditEntry.objects.exists()
    use(client, game, "replace", seat=1, newcomer="cy")
    assert player(game, 1) == newcomer


def grant(user, codename):
    user.user_permissions.add(Permission.objects.get(codename=codename))


def test_without_the_right_to_look_a_seat_goes_only_to_a_bot_or_its_own_player(client, moderator):
    game, second_account = start_game(), UserFactory()
    ada, bo = player(game, 1), player(game, 2)
    for seat in (1, 2):
        assert "only a bot" in use(client, game, "replace", seat=seat, newcomer=second_account).text
        use(client, game, "replace", seat=seat)
    for stranger in (second_account, bo):
        assert "only a bot" in use(client, game, "replace", seat=1, newcomer=stranger).text
    use(client, game, "replace", seat=1, newcomer=ada)
    assert (player(game, 1), player(game, 2)) == (ada, None)
    grant(moderator, "reveal_secrets")
    use(client, game, "replace", seat=2, newcomer=second_account)
    assert player(game, 2) == second_account


@pytest.mark.parametrize("why", ["the game is over", "they may look"])
def test_without_the_right_to_look_nobody_gets_into_a_players_account(client, moderator, why):
    game = start_game()
    ada, users = player(game, 1), "/admin/accounts/user/"
    grant(moderator, "change_user")

    def ways_in():
        link = {"action": "make_reset_links", "_selected_action": ada.pk}
        address = {"username": ada.username, "email": "mod@example.org"}
        password = dict.fromkeys(["password1", "password2"], "a long new phrase")
        linked = client.post(users, link, follow=True).text
        client.post(f"{users}{ada.pk}/change/", address)
        client.post(f"{users}{ada.pk}/password/", password | {"usable_password": "true"})
        ada.refresh_from_db()
        has_password = ada.check_password(password["password1"])
        return ["Give this to" in linked, ada.email == address["email"], has_password]

    assert ways_in() == [False] * 3
    # Nor while a bot keeps the seat, which they could give back afterwards.
    seating.replace(game.pk, ada.seats.get().number, None, Actor.ADMIN)
    assert ways_in() == [False] * 3
    assert "has a seat in a running game" in text_of(client, f"{users}{ada.pk}/change/")
    if why == "they may look":
        grant(moderator, "reveal_secrets")
    else:
        use(client, game, "void")
    assert ways_in() == [True] * 3


def test_a_lobby_cannot_be_voided(client, moderator):
    game = GameFactory()
    assert "Nothing to show" in text_of(client, url("game_timeline", game.pk))
    assert "as it now stands" in use(client, game, "void").text
    assert game.status == Status.LOBBY


def test_a_line_is_hidden_but_not_by_an_admin_at_that_table(client, admin, moderator):
    game = start_game(users=[admin, bo := UserFactory()])
    chat.say(game, bo, "Rude")
    address = url("auditentry_hide", game.chat.get().pk)
    client.force_login(admin)
    assert client.post(address, {"reason": "Rude"}).status_code == 403
    client.force_login(moderator)
    client.post(address, {"reason": "Rude"})
    assert game.chat.get().is_hidden
    assert AuditEntry.objects.get().person == bo


def is_active_after(client, deed, user):
    client.post(url(f"auditentry_{deed}", user.pk), {"reason": "Spam"})
    user.refresh_from_db()
    return user.is_active


def test_an_account_is_suspended_and_reinstated(client, moderator):
    bo = UserFactory()
    assert not is_active_after(client, "suspend", bo)
    assert is_active_after(client, "reinstate", bo)
    assert [entry.deed for entry in AuditEntry.objects.order_by("pk")] == ["suspend", "reinstate"]


def test_a_moderator_cannot_suspend_an_admin_an_opponent_or_themselves(client, admin, moderator):
    start_game(users=[moderator, opponent := UserFactory()])
    for user in (admin, UserFactory(is_staff=True), opponent, moderator):
        assert is_active_after(client, "suspend", user)


def test_a_moderator_cannot_make_an_admin(client, moderator):
    for page in (f"accounts/user/{moderator.pk}/change", "accounts/user/add", "auth/group/add"):
        assert client.post(f"/admin/{page}/", {"is_superuser": "on"}).status_code == 403


def test_staff_without_permissions_get_nothing(client, db):
    game = start_game()
    client.force_login(user := UserFactory(is_staff=True))
    pages = [url("game_timeline", game.pk), url("game_export"), url("game_status")]
    pages += [url("report_change", 1), url("game_power", game.pk, "void")]
    pages += [url("auditentry_hide", 1), url("auditentry_suspend", user.pk)]
    assert {client.get(page).status_code for page in pages} == {403}


def test_the_group_is_ready_made_and_then_left_alone(db):
    permissions = Group.objects.get(name="moderator").permissions
    assert sorted(one.codename for one in permissions.all()) == moderators.PERMISSIONS
    permissions.clear()
    emit_post_migrate_signal(0, False, "default")
    assert not permissions.exists()


def test_the_trail_outlives_its_admin(client, moderator):
    use(client, start_game(), "pause")
    moderator.delete()
    assert str(AuditEntry.objects.get()) == "mod paused the game"


@pytest.mark.parametrize("deed", ["replace", "extend"])
def test_no_seat_is_chosen_beforehand_and_a_resigned_one_is_refused(client, moderator, deed):
    game = start_game(3, pace=Pace.DAYS)
    play.resign(game.pk, player(game, 2))
    assert '<option value="" selected>' in text_of(client, url("game_power", game.pk, deed))
    assert use(client, game, deed, seat="", minutes=5).context["form"].has_error("seat")
    assert "has resigned" in use(client, game, deed, seat=2, minutes=5).text
    assert not AuditEntry.objects.exists()


def test_a_replacement_keeps_a_bots_level(client, moderator):
    game = start_game(users=[UserFactory(), "hard"])
    use(client, game, "replace", seat=2)
    assert game.seats.get(number=2).bot == "hard"


def test_an_admin_can_pause_over_the_players_pause_and_they_cannot_end_it(client, moderator):
    game = start_game()
    for seat in (1, 2):
        votes.agree(game.pk, player(game, seat), "pause")
    assert {"pause", "resume"} <= set(client.get(url("game_change", game.pk)).context["powers"])
    use(client, game, "pause")
    page = client.get(url("game_change", game.pk))
    assert "pause" not in page.context["powers"]
    assert "Paused by an admin" in page.text
    with pytest.raises(Refused):
        halts.end_pause(game.pk, player(game, 1))
    use(client, game, "resume")
    assert "Paused by its players" in text_of(client, url("game_change", game.pk))
    halts.end_pause(game.pk, player(game, 1))
    game.refresh_from_db()
    assert not game.is_paused


def test_hiding_a_line_returns_to_its_report(client, moderator):
    game = start_game()
    chat.say(game, player(game, 1), "Rude")
    line, bo = game.chat.get(), player(game, 2)
    report = reports.file(bo, reports.subject(bo, "line", line.pk), "Look")
    page, link = url("report_change", report.pk), url("auditentry_hide", line.pk, report=report.pk)
    assert link in text_of(client, page)
    for odd in ("x", "9" * 30, report.pk + 1):
        assert "timeline" in client.get(url("auditentry_hide", line.pk, report=odd)).context["back"]
    assert client.post(link, {"reason": "Rude"}).url == page
