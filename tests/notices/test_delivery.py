import asyncio
from datetime import timedelta
from urllib.parse import quote

import pytest
from channels.db import database_sync_to_async as in_db
from django.utils import timezone

from games.core import worker
from games.core.models import Game
from games.notices import delivery, destinations, outbox
from games.notices import jobs as notices
from games.notices.models import Notice
from tests.accounts.factories import UserFactory
from tests.notices.receivers import HOST, Browser
from tests.tables import start_game
from tests.workers import eventually, running


def try_mail(user):
    outbox.trial(user.destinations.get())
    return user.notices.all()


def test_a_passing_failure_is_retried_ever_more_slowly_then_given_up(ada, mailroom, later):
    mailroom.refusals[ada.email] = "451 Try later"
    notice, waits = try_mail(ada), []
    while due := notice.get().due:
        waits.append((due - timezone.now()) / timedelta(minutes=1))
        later(minutes=waits[-1])
    assert waits == [0, 1, 5, 30, 120, 360, 720]
    assert (notice.get().sent, notice.get().attempts) == (None, 7)


def test_a_notice_is_marked_sent_only_once_the_server_has_it(ada, mailroom, later, settings):
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "unknown", "wrong"
    notice = try_mail(ada)
    later(seconds=1)
    assert (notice.get().sent, mailroom.letters) == (None, [])
    assert "could not use its mail server" in notice.get().error
    settings.EMAIL_HOST_USER = ""
    later(minutes=1)
    assert (notice.get().sent, notice.get().error) == (timezone.now(), "")
    assert len(mailroom.letters) == 1


@pytest.mark.parametrize(
    "reply",
    [
        "554 5.7.1 <ada@example.test>: Relay access denied",
        "504 5.5.2 <atlantis@localhost>: Sender address rejected: need fully-qualified address",
        "550 5.1.0 <atlantis@localhost>: Sender address rejected: User unknown",
        "554 5.7.1 <ada@example.test>: Recipient address rejected: Access denied",
        "550 Sender verify failed: no such user",
        "550 relay not permitted",
    ],
)
def test_a_refusal_of_the_site_is_logged_and_tried_again(ada, mailroom, later, caplog, reply):
    mailroom.refusals[ada.email] = reply
    try_mail(ada)
    later(seconds=1)
    assert f"ATLANTIS_MAIL_FROM: {reply}" in caplog.text
    mailroom.refusals.clear()
    later(minutes=1)
    assert len(mailroom.letters) == 1


@pytest.mark.parametrize(
    ("retry_after", "wait"),
    [
        ("600", timedelta(minutes=10)),
        ("90.5", timedelta(seconds=90.5)),
        ("Mon, 07 Jan 2030 14:00:00 GMT", timedelta(hours=2)),
        ("9" * 400, timedelta(days=1)),
        ("soon", timedelta(minutes=1)),
    ],
    ids=["seconds", "fraction", "date", "endless", "nonsense"],
)
def test_a_server_is_left_alone_for_as_long_as_it_asks(ada, receiver, later, retry_after, wait):
    destinations.add(ada, "slack", f"https://{HOST}/429?retry={quote(retry_after)}")
    outbox.trial(ada.destinations.get(transport="slack"))
    later(seconds=0)
    assert ada.notices.get().due == timezone.now() + wait


@pytest.mark.parametrize("transport", ["push", "discord", "slack"])
def test_other_notices_to_a_busy_address_wait_too(later, ada, receiver, transport):
    if transport == "push":
        Browser("/503?retry=600").turn_on(ada)
    else:
        destinations.add(ada, transport, f"https://{HOST}/429?retry=600")
    for _ in range(2):
        outbox.trial(ada.destinations.get(transport=transport))
    later(seconds=0)
    later(seconds=599)
    assert len(receiver.posts) == 1
    later(seconds=1)
    assert len(receiver.posts) == 2


@pytest.mark.parametrize(
    "reply", ["550 No such user", "550 5.1.1 <sender@example.test>: Recipient address rejected"]
)
def test_a_bad_address_is_tried_once_and_blocks_nobody(ada, bob, mailroom, later, reply):
    mailroom.refusals[ada.email] = reply
    refused, _ = try_mail(ada), try_mail(bob)
    later(seconds=1)
    later(days=1)
    assert (refused.get().attempts, refused.get().due, refused.get().sent) == (1, None, None)
    assert [letter["To"] for letter in mailroom.letters] == [bob.email]


def test_a_game_that_cannot_be_read_blocks_no_other(ada, mailroom, later):
    broken = start_game(users=[ada, "easy"])
    Game.objects.filter(pk=broken.pk).update(rules_version=99, secret="not cached")
    start_game(users=[ada, "easy"], name="Reef")
    later(minutes=1)
    assert mailroom.subjects(ada) == ["Your turn in Reef"]
    assert ada.notices.get(game=broken).error == "Something went wrong on this site."


def test_what_a_killed_worker_had_claimed_is_sent_once_after_its_lease(ada, mailroom, later):
    notice = try_mail(ada).get()
    lost = delivery.SCHEDULE.claim(notice.pk, notice.due)
    later(minutes=4)
    assert mailroom.letters == []
    later(minutes=1)
    assert delivery.prepare(lost) is None
    later(days=1)
    assert len(mailroom.letters) == 1


def test_notices_are_pruned_thirty_days_after_they_were_sent(ada, bob, mailroom, later):
    old = try_mail(ada)
    later(seconds=0)
    young = try_mail(bob)
    later(days=1)
    later(days=29)
    (pk, due), _ = delivery.EXPIRY.upcoming(2)
    assert due == timezone.now()
    delivery.prune(delivery.EXPIRY.claim(pk, due))
    assert (old.count(), young.count()) == (0, 1)


def working():
    return running(worker.work(notices.jobs()))


@in_db
def queue(path, count=1):
    user = UserFactory()
    destinations.add(user, "slack", f"https://{HOST}{path}")
    for _ in range(count):
        outbox.trial(user.destinations.get())
    return user.notices.all()


@pytest.mark.django_db(transaction=True)
async def test_one_slow_address_with_many_notices_holds_up_nobody_else(receiver, monkeypatch):
    monkeypatch.setattr("games.notices.transports.outgoing.EXCHANGE_SECONDS", 120)
    slow = await queue("/trickle", notices.NoticeDelivery.capacity + 2)
    quick = await queue("/quick")
    async with working():
        try:
            await eventually(quick.filter(sent__isnull=False).exists)
            assert not await in_db(slow.filter(attempts__gt=0).exists)()
        finally:
            receiver.released.set()


@pytest.mark.django_db(transaction=True)
async def test_two_workers_send_each_notice_once(receiver):
    for number in range(6):
        await queue(f"/hook-{number}")
    async with working(), working():
        await eventually(lambda: not Notice.objects.filter(sent=None).exists())
    assert sorted(post.path for post in receiver.posts) == [f"/hook-{n}" for n in range(6)]


@pytest.mark.django_db(transaction=True)
async def test_a_worker_that_is_stopped_finishes_the_attempt_in_hand(receiver):
    notice = await queue("/trickle")
    async with working() as worker:
        await eventually(lambda: receiver.posts)
        worker.cancel()
        await asyncio.sleep(0.1)
        was_waiting = not worker.done()
        receiver.released.set()
        await asyncio.wait([worker])
    assert was_waiting
    assert (await in_db(notice.get)()).attempts == 1


@pytest.mark.django_db(transaction=True)
def test_a_destination_that_is_removed_as_a_move_reads_it_does_not_fail_the_move(
    ada, mailroom, later, monkeypatch
):
    read = destinations.of(ada.pk)
    destinations.remove(ada.destinations.get())
    monkeypatch.setattr(destinations, "of", lambda user_id: read)
    start_game(users=[ada, "easy"])
    assert ada.notices.exists()
    later(minutes=10)
    assert (ada.notices.exists(), mailroom.letters) == (False, [])
