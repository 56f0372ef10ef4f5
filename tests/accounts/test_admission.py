import pytest
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains

from accounts.models import SignUpLink, SignUpPolicy, User
from games.lobby import services as lobby
from tests.accounts.factories import PASSWORD, UserFactory
from tests.lobbies import open_lobby

pytestmark = pytest.mark.django_db


def signs_up(page="/accounts/signup/", name="Bo", **more):
    Client().post(page, {"username": name, "password1": PASSWORD, "password2": PASSWORD, **more})
    return User.objects.named(name).exists()


@pytest.mark.parametrize(
    ("admission", "ways_in"),
    [
        ("open", {"plain", "lobby", "link", "guest"}),
        ("invited", {"lobby", "link"}),
        ("closed", set()),
    ],
)
def test_the_admins_choice_decides_who_gets_in(client, admission, ways_in):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    client.post(client.get("/admin/accounts/signuppolicy/").url, {"admission": admission})
    link = SignUpLink.objects.create(note="Cy").get_absolute_url()
    assertContains(client.get("/admin/accounts/signuplink/"), link)
    Client().post("/play-now/", {"ruleset": "survive"})
    got_in = {
        "plain": signs_up(name="plain"),
        "lobby": signs_up(name="lobby", next=f"/invite/{open_lobby().invite}/"),
        "link": signs_up(link, name="link"),
        "guest": User.objects.filter(is_guest=True).exists(),
    }
    assert {way for way, worked in got_in.items() if worked} == ways_in


def test_a_sign_up_link_is_spent_by_signing_up_and_by_nothing_else(client):
    SignUpPolicy.objects.create(admission="invited")
    link = SignUpLink.objects.create(note="Bo").get_absolute_url()
    assertContains(client.get(link), f'action="{link}"')
    assert not signs_up(link, password2="a slip")
    assert signs_up(link)
    assert not signs_up(link, name="Cy")
    assertContains(client.get(link), "expired or been used", status_code=403)


def test_a_dead_link_lets_nobody_in():
    SignUpPolicy.objects.create(admission="invited")
    expired = SignUpLink.objects.create(note="Bo", expires=timezone.now())
    revoked, full = open_lobby(is_public=True), open_lobby(others=[UserFactory()], size=2)
    lobby.revoke_invite(revoked.pk, revoked.host)
    assert not signs_up(expired.get_absolute_url())
    for page in [
        f"/invite/{revoked.invite}/",
        f"/invite/{full.invite}/",
        f"/lobbies/{revoked.pk}/",
    ]:
        assert not signs_up(next=page)
