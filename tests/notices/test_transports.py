import json
import re
import time

import pytest
from django.test import Client
from django.utils.http import urlsafe_base64_decode
from py_vapid import Vapid02

from accounts import mail
from accounts.models import User
from games.core import snapshots
from games.core.roster import Roster
from games.notices import destinations, outbox
from games.notices.transports import push
from games.screen.recap import recap_of
from games.wording.pieces import BACKS
from tests.accounts.factories import UserFactory
from tests.notices.receivers import HOST, Browser
from tests.tables import act, play_until, start_game

pytestmark = pytest.mark.usefixtures("later")

UNRULY = "@everyone <!here> *[a](//b)* &\r\nBcc: <b>"


def parts(letter):
    return [letter.get_body(kind).get_content() for kind in ("plain", "html")]


def test_a_letter_has_the_recap_that_the_board_has(ada, bob, mailroom, later):
    game = start_game(users=[ada, bob], seed=1)
    play_until(game, lambda state: state.turn == 13)
    later(hours=1)
    recap = recap_of(game, snapshots.latest(game), 1, Roster.of_game(game))
    assert recap.totals.startswith("1 tile sunk")
    for part in parts(mailroom.to(ada)[-1]):
        assert all(line in part for line in recap.lines)
        assert f"https://atlantis.example.test{game.get_absolute_url()}" in part


def test_games_that_differ_only_in_secrets_give_the_same_letter(ada, bob, mailroom, later):
    letters = []
    for value in (1, 6):
        game = start_game(users=[ada, bob], seed=1, name="Reef")
        act(game, f"place {value} F5", f"place {value} F4")
        later(hours=1)
        own = game.get_absolute_url()
        letters.append([part.replace(own, "") for part in parts(mailroom.to(ada)[-1])])
    assert letters[0] == letters[1]


def test_a_letter_does_not_name_the_tile_that_another_seat_kept(ada, bob, mailroom, later):
    game = start_game(users=[ada, bob], seed=1)
    kept = play_until(game, lambda state: any(game.rules.view(state, None).held.values()))
    [keeper] = [seat for seat, tiles in game.rules.view(kept, None).held.items() if tiles]
    play_until(game, lambda state: state.seat != keeper)
    later(hours=1)
    [letter] = mailroom.letters
    [tile] = game.rules.view(kept, keeper).hand
    assert "1 tile sunk" in parts(letter)[0]
    assert str(BACKS[tile.back]) not in parts(letter)[0]


def test_names_stay_text_in_a_letter(ada, mailroom, later):
    start_game(users=[ada, "easy"], name=UNRULY)
    later(minutes=1)
    [letter] = mailroom.letters
    assert letter["Subject"] == "Your turn in @everyone <!here> *[a](//b)* & Bcc: <b>"
    assert "Bcc" not in letter
    assert "<b>" not in parts(letter)[1]


@pytest.mark.parametrize(
    "name", ["=?utf-8?q?You_won=0D=0A?=", "=?utf-8?b?SGk=?= " * 3 + "x", "Ü =?utf-8?q?a?= 🐋" * 3]
)
def test_a_name_is_not_decoded_in_a_subject(ada, mailroom, later, name):
    start_game(users=[ada, "easy"], name=name)
    later(minutes=1)
    [letter] = mailroom.letters
    assert letter["Subject"] == f"Your turn in {name}"
    on_the_wire = f"Subject: {dict(letter.raw_items())['Subject']}"
    assert max(map(len, on_the_wire.splitlines())) <= 76


def test_no_letter_goes_to_what_an_address_decodes_to(db, mailroom, later):
    user = UserFactory(email="=?utf-8?q?bob?=@example.test")
    assert not mail.ask_to_verify(user, "https://atlantis.example.test")
    mail.mark_verified(user)
    outbox.trial(user.destinations.get())
    later(seconds=1)
    assert mailroom.letters == []
    assert user.notices.get().error == "Mail cannot be sent to that address."


def test_an_address_that_was_changed_and_not_confirmed_gets_nothing(ada, mailroom, later):
    start_game(users=[ada, "easy"])
    User.objects.filter(pk=ada.pk).update(email="stranger@example.test")
    later(minutes=1)
    assert mailroom.letters == []


def test_one_click_unsubscribes_and_a_link_preview_does_not(ada, mailroom, later):
    start_game(users=[ada, "easy"])
    later(minutes=1)
    [letter], mail_program = mailroom.letters, Client(enforce_csrf_checks=True)
    # As it was on the wire: mail programs do not decode this header, and signers want it whole.
    header = dict(letter.raw_items())["List-Unsubscribe"]
    [path] = re.fullmatch(r"<https://atlantis.example.test(\S+)>", header).groups()
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    assert mail_program.get(path).status_code == 200
    assert mail_program.post(path.replace(":", "0:")).status_code == 404
    assert "turn" in ada.destinations.get().kinds

    assert mail_program.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    start_game(users=[ada, "easy"])
    later(minutes=1)
    assert len(mailroom.letters) == 1


def test_a_push_is_signed_by_the_site_and_opens_with_the_browsers_key(ada, receiver, later):
    browser = Browser().turn_on(ada)
    game = start_game(users=[ada, "easy"], name="Reef")
    later(minutes=1)
    [post] = receiver.posts
    path = game.get_absolute_url()
    assert browser.read(post) == {"title": "Your turn in Reef", "body": "", "path": path}
    assert post.headers["Content-Encoding"] == "aes128gcm"
    signature = post.headers["Authorization"]
    assert Vapid02.verify(signature)
    assert signature.endswith(f"k={push.public_key()}")
    assert claims_of(post)["aud"] == f"https://{HOST}"
    assert claims_of(post)["exp"] - time.time() == 12 * 60 * 60


def claims_of(post):
    return json.loads(urlsafe_base64_decode(post.headers["Authorization"].split(".")[1]))


@pytest.mark.parametrize(
    ("site", "sender", "subject"),
    [
        ("", "atlantis@localhost", "mailto:atlantis@example.com"),
        ("https://localhost:8443", "atlantis@attic.local", "mailto:atlantis@example.com"),
        ("https://192.168.1.9", "Atlantis <isle@example.org>", "mailto:isle@example.org"),
        ("https://isle.example.org", "atlantis@localhost", "https://isle.example.org"),
    ],
)
def test_a_push_never_gives_a_local_contact(ada, receiver, later, settings, site, sender, subject):
    settings.SITE_URL, settings.DEFAULT_FROM_EMAIL = site, sender
    Browser().turn_on(ada)
    outbox.trial(ada.destinations.get(transport="push"))
    later(seconds=1)
    assert [claims_of(post)["sub"] for post in receiver.posts] == [subject]


def test_a_push_wakes_a_phone_and_replaces_only_the_last_about_its_game(ada, receiver, later):
    Browser().turn_on(ada)
    destinations.choose(ada.destinations.get(transport="push"), ["turn"])
    game = start_game(users=[ada, UserFactory()], seed=1)
    later(minutes=1)
    act(game, "place 1 F5", "place 6 F4")
    later(hours=1)
    start_game(users=[ada, "easy"])
    later(minutes=1)
    first, second, other = (post.headers["Topic"] for post in receiver.posts)
    assert first == second != other
    assert re.fullmatch(r"[A-Za-z0-9_-]{32}", first)
    assert {post.headers["Urgency"] for post in receiver.posts} == {"high"}


def test_each_site_has_a_push_key_of_its_own_that_lasts(settings):
    key = push.public_key()
    assert push.public_key() == key
    settings.SECRET_KEY = "another site's"
    assert push.public_key() != key


def test_a_dead_subscription_is_dropped_and_its_owner_can_see_why(ada, receiver, later):
    Browser("/410").turn_on(ada)
    outbox.trial(ada.destinations.get(transport="push"))
    later(seconds=1)
    assert not ada.destinations.filter(transport="push").exists()
    assert "no longer takes notices" in ada.notices.get().error


def posted_to(transport, user, receiver, later):
    destinations.add(user, transport, f"https://{HOST}/channel")
    start_game(users=[user, "easy"], name=UNRULY)
    later(minutes=1)
    [post] = receiver.posts
    return json.loads(post.body)


def test_names_stay_text_in_discord(ada, receiver, later):
    body = posted_to("discord", ada, receiver, later)
    assert body["allowed_mentions"] == {"parse": []}
    assert body["content"].splitlines()[0] == (
        "ada · Your turn in @\u200b" r"everyone \<!here\> \*\[a\]\(//b\)\* & Bcc\: \<b\>"
    )


def test_names_stay_text_in_slack(ada, receiver, later):
    body = posted_to("slack", ada, receiver, later)
    assert (body["mrkdwn"], body["parse"]) == (False, "none")
    assert body["text"].splitlines()[0] == (
        "ada · Your turn in @\u200beveryone &lt;!here&gt; *[a](//b)* &amp; Bcc: &lt;b&gt;"
    )


def test_discord_is_asked_to_confirm_and_told_who_is_calling(ada, receiver, later, settings):
    settings.SITE_URL = "https://isle.example.org"
    destinations.add(ada, "discord", f"https://{HOST}/channel?thread_id=7&wait=false")
    outbox.trial(ada.destinations.get(transport="discord"))
    later(seconds=1)
    [post] = receiver.posts
    assert post.path == "/channel?thread_id=7&wait=true"
    assert post.headers["User-Agent"] == "DiscordBot (https://isle.example.org, 1)"


@pytest.mark.parametrize(
    ("transport", "status"), [("discord", 404), ("discord", 401), ("slack", 404), ("slack", 410)]
)
def test_a_webhook_that_is_gone_is_not_used_again_by_anyone(
    ada, bob, receiver, later, transport, status
):
    for user in (ada, bob):
        destinations.add(user, transport, f"https://{HOST}/{status}")
        outbox.trial(user.destinations.get(transport=transport))
    later(seconds=1)
    assert len(receiver.posts) == 1
    for user in (ada, bob):
        assert not user.destinations.filter(transport=transport).exists()
        assert "was removed" in user.notices.get().error
