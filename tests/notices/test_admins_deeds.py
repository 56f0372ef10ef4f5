"""From the admin's own pages to a mail server and the inbox, for each thing that an admin does."""

import pytest
from django.test import Client

from games.chat import services as chat
from games.clocks import seating, votes
from games.core import play
from games.core.models import Actor, Pace
from games.moderation import reports
from games.moderation.models import Report
from tests.accounts.factories import UserFactory
from tests.desk.pages import url, use
from tests.notices.receivers import reachable
from tests.tables import start_game

pytestmark = pytest.mark.services
REASON = "As agreed on Sunday"


@pytest.fixture
def desk(db, later):
    (client := Client()).force_login(UserFactory(is_staff=True, is_superuser=True))
    return client


@pytest.fixture
def game(mailroom, later, ada, bob):
    game = start_game(users=[ada, bob], name="Friday", pace=Pace.DAYS)
    later(minutes=1)
    mailroom.letters.clear()
    return game


@pytest.fixture
def mailed(mailroom, later):
    """The subjects of a person's letters that quote these words."""

    def subjects(user, words=REASON):
        later(minutes=1)
        letters = mailroom.to(user)
        return [one["Subject"] for one in letters if words in one.get_body("plain").get_content()]

    return subjects


def inbox_of(user):
    user.refresh_from_db()
    (client := Client()).force_login(user)
    return client.get("/inbox/").text


@pytest.mark.parametrize(
    ("deed", "subject"),
    [
        ("pause", "Friday is paused"),
        ("extend", "An admin has given ada more time in Friday"),
        ("void", "An admin has declared Friday void"),
        ("reveal", "An admin looked at the secrets of Friday"),
    ],
)
def test_every_player_hears_of_a_deed_with_its_reason(desk, game, mailed, ada, bob, deed, subject):
    use(desk, game, deed, REASON, seat=1, minutes=60)
    for user in (ada, bob):
        assert mailed(user) == [subject]
        assert REASON in inbox_of(user)


def test_the_end_of_a_pause_has_its_own_reason(desk, game, mailed, ada, bob):
    use(desk, game, "pause", "Looking into it")
    assert mailed(ada, "Looking into it") == ["Friday is paused"]
    use(desk, game, "resume", REASON)
    assert mailed(ada) == mailed(bob) == ["The pause in Friday is over"]


@pytest.mark.parametrize("newcomer", ["cy", ""])
def test_a_replacement_is_told_to_all_three(desk, game, mailed, ada, bob, newcomer):
    cy = reachable("cy")
    use(desk, game, "replace", REASON, seat=1, newcomer=newcomer)
    assert mailed(ada) == ["You no longer have a seat in Friday"]
    assert mailed(cy) == (["An admin has given you a seat in Friday"] if newcomer else [])
    assert REASON in inbox_of(ada)
    assert REASON in inbox_of(bob)


def test_a_void_after_the_end_reaches_a_former_player_too(desk, game, mailed, ada, bob):
    seating.replace(game.pk, 1, cy := reachable("cy"), Actor.ADMIN)
    play.resign(game.pk, cy)
    use(desk, game, "void", REASON)
    assert mailed(bob) == mailed(cy) == ["An admin has declared Friday void"]
    assert REASON in inbox_of(ada)


def test_a_hidden_line_is_told_to_its_author_alone(desk, game, mailed, ada, bob):
    chat.say(game, ada, "Rude")
    desk.post(url("auditentry_hide", game.chat.get().pk), {"reason": REASON})
    assert mailed(ada) == ["An admin has hidden a chat line of yours in Friday"]
    assert mailed(bob) == []
    assert (REASON in inbox_of(ada), REASON in inbox_of(bob)) == (True, False)


def test_each_answer_goes_to_its_reporter_alone(desk, game, mailed, ada, bob):
    for text in ("She is rude", "She is slow"):
        reports.file(bob, reports.subject(bob, "user", ada.pk), text)
    for report in Report.objects.all():
        desk.post(url("report_change", report.pk), {"text": REASON})
    assert mailed(bob) == ["Your report has been answered"] * 2
    assert mailed(ada) == []
    assert (REASON in inbox_of(bob), "report has" in inbox_of(ada)) == (True, False)


def test_a_suspension_and_its_end_are_mailed_to_their_subject_alone(desk, game, mailed, ada, bob):
    desk.post(url("auditentry_suspend", ada.pk), {"reason": REASON})
    assert mailed(ada, "") == mailed(ada) == ["Your account has been suspended"]
    desk.post(url("auditentry_reinstate", ada.pk), {"reason": "Time served"})
    assert mailed(ada, "Time served") == ["Your account has been reinstated"]
    assert mailed(bob) == mailed(bob, "Time served") == []
    assert "suspended" not in inbox_of(bob)
    assert REASON not in inbox_of(bob)


def test_the_end_of_an_admins_pause_says_that_the_tables_goes_on(desk, game, mailed, ada, bob):
    for user in (ada, bob):
        votes.agree(game.pk, user, "pause")
    use(desk, game, "pause", "Looking into it")
    assert mailed(ada, "only an admin can end the pause") == ["Friday is paused"]
    use(desk, game, "resume", REASON)
    assert mailed(ada) == mailed(ada, "The admin’s pause is over") == ["Friday is paused"]
