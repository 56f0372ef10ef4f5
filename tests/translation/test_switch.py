import pytest
from channels.db import database_sync_to_async as sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.urls import reverse

from games.notices import outbox
from games.urls import websocket_urlpatterns
from tests.notices.receivers import reachable, send_what_is_due
from tests.table.test_sockets import ask
from tests.tables import player, start_game

pytestmark = pytest.mark.django_db


def switch(client, language, then="/rules/"):
    return client.post(reverse("set_language"), {"language": language, "next": then}, follow=True)


def test_the_footer_offers_german_and_says_that_a_machine_translated_it(client):
    assert ">Deutsch (maschinell übersetzt)</button>" in client.get("/").text


def test_the_choice_outranks_the_browser_and_can_be_taken_back(client):
    german = switch(client, "de")
    assert german.redirect_chain == [("/rules/", 302)]
    assert "Zwei Spiele, eine Katastrophe." in german.text
    assert ">English</button>" in german.text
    switch(client, "en")
    assert "Two games" in client.get("/rules/", headers={"Accept-Language": "de"}).text


@pytest.mark.parametrize("language", ["", "fr", "a\0b", "x" * 1000])
def test_a_language_that_the_site_lacks_changes_nothing(client, language):
    client.force_login(reachable("ada"))
    assert "Two games" in switch(client, language).text


def test_the_switch_never_leads_to_another_site(client):
    assert switch(client, "de", then="https://example.test/").redirect_chain == [("/", 302)]


def test_each_person_gets_mail_in_the_language_that_they_chose(client, settings, mailoutbox):
    settings.MAIL_ENABLED, settings.SITE_URL = True, "https://atlantis.example.test"
    ada, bob = reachable("ada"), reachable("bob")
    client.force_login(ada)
    switch(client, "de")
    for user in (ada, bob):
        outbox.trial(user.destinations.get())
    send_what_is_due()
    letters = {letter.to[0]: letter for letter in mailoutbox}
    assert letters[ada.email].subject == "Ein Test von Atlantis"
    assert "E-Mails abbestellen" in letters[ada.email].body
    assert letters[bob.email].subject == "A test from Atlantis"


def test_the_board_asks_its_socket_for_the_language_of_the_page(client):
    game = start_game()
    client.force_login(player(game, 1))
    page = switch(client, "de", then=reverse("games:table", args=[game.pk]))
    assert f"/ws/games/{game.pk}/?language=de" in page.text


@pytest.mark.django_db(transaction=True)
async def test_frames_and_refusals_come_over_the_socket_in_german(settings):
    game = await sync(start_game)(seed=1)
    address = f"/ws/games/{game.pk}/?language=de&version={settings.STATIC_VERSION}"
    socket = WebsocketCommunicator(URLRouter(websocket_urlpatterns), address)
    socket.scope["user"], socket.signals = await sync(player)(game, 1), []
    await socket.connect(10)
    await ask(socket, seq=0)
    placed = await ask(socket, seq=0, action="place 4 F5")
    refused = await ask(socket, seq=1, action="place 3 F6")
    await socket.disconnect(timeout=10)
    assert "wird auf F5 gesetzt." in placed
    assert "Jetzt entscheidet Blau, nicht du" in refused


def test_switching_after_a_wrong_password_keeps_the_place(client, db):
    page = client.post("/accounts/login/", {"login": "ada", "password": "no", "next": "/rules/"})
    assert 'name="next" value="/accounts/login/?next=/rules/"' in page.text
