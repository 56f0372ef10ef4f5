import pytest
from django.test import Client

from accounts import services
from accounts.models import User
from tests.accounts.factories import UserFactory
from tests.races import at_once

RANK = {"is_staff": "on", "is_superuser": "on"}


def superuser():
    return UserFactory(is_staff=True, is_superuser=True)


def browser_of(user):
    (client := Client()).force_login(user)
    return client


def edit(client, user, **boxes):
    page = f"/admin/accounts/user/{user.pk}/change/"
    return client.post(page, {"username": user.username, **boxes})


def in_charge():
    return User.objects.filter(is_superuser=True, is_staff=True, is_active=True).count()


@pytest.mark.parametrize("kept", [{}, {"is_staff": "on"}, {"is_superuser": "on"}])
def test_the_last_superuser_cannot_step_down_until_there_is_another(db, kept):
    client = browser_of(ada := superuser())
    UserFactory(is_superuser=True, is_staff=False)
    UserFactory(is_superuser=True, is_staff=True, is_active=False)
    assert "last superuser" in edit(client, ada, **kept).text
    assert in_charge() == 1
    superuser()
    assert edit(client, ada, **kept).status_code == 302
    assert in_charge() == 1


def test_no_other_form_shuts_them_out(db):
    client = browser_of(ada := superuser())
    assert edit(client, ada, **RANK, is_active="").status_code == 302
    client.post(f"/admin/games/auditentry/suspend/{ada.pk}/", {"reason": "Tired"})
    no_password = {"usable_password": "false", "unset-password": "1"}
    page = client.post(f"/admin/accounts/user/{ada.pk}/password/", no_password)
    assert "needs a password" in page.text
    with pytest.raises(services.LastSuperuser):
        services.suspend(ada)
    ada.refresh_from_db()
    assert (in_charge(), ada.has_usable_password()) == (1, True)


WAYS = {
    "steps down": lambda client, user, other: edit(client, user),
    "demotes": lambda client, user, other: edit(client, other),
    "suspends": lambda client, user, other: client.post(
        f"/admin/games/auditentry/suspend/{other.pk}/", {"reason": "Coup"}
    ),
    "leaves": lambda client, user, other: services.delete(user),
}


@pytest.mark.parametrize(
    "ways",
    [
        ("steps down", "steps down"),
        ("demotes", "demotes"),
        ("suspends", "suspends"),
        ("suspends", "demotes"),
        ("steps down", "leaves"),
    ],
    ids=" and ".join,
)
def test_of_two_superusers_who_act_at_once_one_remains(transactional_db, ways):
    ada, bo = superuser(), superuser()
    hers, his = browser_of(ada), browser_of(bo)
    results = at_once(lambda: WAYS[ways[0]](hers, ada, bo), lambda: WAYS[ways[1]](his, bo, ada))
    errors = {type(result) for result in results if isinstance(result, Exception)}
    assert errors <= {services.LastSuperuser}
    assert in_charge() == 1
