import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import Group

from games.chat import services as chat
from games.clocks import seating
from games.core import play
from games.core.models import Actor
from games.moderation import interventions, powers, reports
from games.moderation.models import AuditEntry
from tests.accounts.factories import UserFactory
from tests.desk.pages import text_of, url
from tests.tables import start_game

ALONE = "until a moderator is appointed"


@async_to_sync
async def streamed(response):
    return [chunk async for chunk in response.streaming_content]


def desk(client, me, game):
    """Every list and count that a report or its answer could change."""
    pages = [
        "/admin/",
        *(url("report_changelist", state=state) for state in ("waiting", "answered")),
        *(url("game_changelist", trouble=trouble) for trouble in ("reported", "ever-reported")),
        url("game_change", game.pk),
        url("game_timeline", game.pk),
    ]
    for name in ("report_changelist", "auditentry_changelist"):
        pages += [url(name), url(name, person=me.pk), url(name, game=game.pk)]
    exported = streamed(client.get(url("game_export", trouble="ever-reported")))
    return [exported, *(text_of(client, page) for page in pages)]


@pytest.mark.parametrize(
    ("rank", "about", "since"),
    [
        ("moderator", "user", ""),
        ("moderator", "line", ""),
        ("moderator", "game", ""),
        ("moderator", "game", "it ended"),
        ("moderator", "game", "they were replaced"),
        ("admin", "user", ""),
    ],
)
def test_the_desk_shows_no_trace_of_a_report_that_concerns_its_reader(
    request, client, rank, about, since
):
    me, colleague = request.getfixturevalue(rank), UserFactory(is_staff=True, is_superuser=True)
    game = start_game(users=[me, bo := UserFactory()])
    chat.say(game, me, "Rude")
    if since == "it ended":
        play.resign(game.pk, bo)
    elif since:
        seating.replace(game.pk, 1, None, Actor.ADMIN)
    before = desk(client, me, game)

    subject = {"user": me, "line": game.chat.get(), "game": game}[about]
    report = reports.file(bo, reports.subject(bo, about, subject.pk), "They cheat")
    assert desk(client, me, game) == before
    assert client.post(url("report_change", report.pk), {"text": "No"}).status_code == 404
    powers.answer(colleague, report, "I will look")
    assert desk(client, me, game) == before
    entry = AuditEntry.objects.get()
    for name, row in [("report", report), ("auditentry", entry)]:
        for page in ("change", "history", "delete"):
            kept, absent = (client.get(url(f"{name}_{page}", pk)) for pk in (row.pk, 999))
            assert kept.status_code == absent.status_code != 200

    client.force_login(colleague)
    assert "They cheat" in text_of(client, url("report_change", report.pk))
    assert "answered a report" in text_of(client, url("auditentry_change", entry.pk))


def test_other_reports_and_what_the_table_is_told_stay_in_view(client, moderator):
    bo, colleague = UserFactory(), UserFactory(is_staff=True, is_superuser=True)
    mine, other = start_game(users=[moderator, bo]), start_game(users=[bo, UserFactory()])
    for kind, subject in [("game", other), ("user", colleague)]:
        reports.file(bo, reports.subject(bo, kind, subject.pk), "Look")
    assert "2 wait for an answer" in text_of(client, "/admin/")
    chat.say(mine, moderator, "Rude")
    powers.hide(colleague, mine.chat.get(), "Bo complained")
    interventions.pause(colleague, mine, "For the holidays")
    powers.suspend(colleague, bo, "Spam")
    trail = client.get(url("auditentry_changelist")).context["cl"].result_list
    assert [entry.reason for entry in trail] == ["Spam", "For the holidays"]


def test_a_lone_superuser_is_asked_for_a_moderator_whether_or_not_a_report_waits(client, admin):
    game = start_game(users=[admin, bo := UserFactory()])
    before = desk(client, admin, game)
    report = reports.file(bo, reports.subject(bo, "user", admin.pk), "They cheat")
    assert desk(client, admin, game) == before
    assert all(ALONE in text_of(client, page) for page in ("/admin/", url("report_changelist")))

    moderator = UserFactory(is_staff=True)
    assert ALONE in text_of(client, "/admin/")
    moderator.groups.add(Group.objects.get(name="moderator"))
    assert ALONE not in text_of(client, "/admin/")
    client.force_login(moderator)
    assert "They cheat" in text_of(client, url("report_change", report.pk))
