import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from django.urls import reverse
from pytest_django.asserts import assertContains

from accounts.models import User
from tests.accounts.factories import PASSWORD, UserFactory


@pytest.fixture
def staff(db, client):
    user = UserFactory(username="Ada", is_staff=True, is_superuser=True)
    client.force_login(user)
    return user


def test_the_admins_own_form_takes_no_password(client, staff):
    client.logout()
    response = client.post("/admin/login/", {"username": "Ada", "password": PASSWORD})
    assert response.url.startswith("/accounts/login/")
    assert get_user(client).is_anonymous


def test_a_player_may_not_use_the_admin(client, ada):
    assertContains(client.get("/admin/", follow=True), "Not allowed", status_code=403)


def test_an_admin_can_find_and_edit_a_user(client, staff):
    user = UserFactory(username="Bo")
    page = f"/admin/accounts/user/{user.pk}/change/"
    assertContains(client.get("/admin/accounts/user/?q=bo"), page)
    client.post(page, {"username": "Bo B", "email": "bo@example.org"})
    assert EmailAddress.objects.get().user == User.objects.named("bo b").get()


def test_an_admin_cannot_make_twins(client, staff):
    UserFactory(username="Bo B")
    form = {"username": "bo  b", "password1": PASSWORD, "password2": PASSWORD}
    for page in ["add", f"{staff.pk}/change"]:
        assertContains(client.post(f"/admin/accounts/user/{page}/", form), "already has that name")


@pytest.mark.django_db
def test_joining_the_moderators_is_enough_to_get_into_the_admin(client):
    user, group = UserFactory(), Group.objects.get_or_create(name="moderator")[0]
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    page = reverse("admin:accounts_user_change", args=[user.pk])
    fields = {"username": user.username, "groups": [group.pk]}
    client.post(page, fields)
    user.refresh_from_db()
    assert user.is_staff

    client.post(page, fields)
    user.refresh_from_db()
    assert not user.is_staff, "The box can still be unticked"


@pytest.mark.parametrize("is_usable", [True, False])
def test_an_admin_adds_a_user_with_a_password_or_without(client, staff, is_usable):
    form = {"username": "Bo", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/admin/accounts/user/add/", form | {"usable_password": str(is_usable).lower()})
    bo = User.objects.named("bo").get()
    assert bo.check_password(PASSWORD) == bo.has_usable_password() == is_usable
