import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.moderation.models import AuditEntry
from tests.accounts.factories import UserFactory
from tests.pages import browser_of
from tests.tournaments import clubs

pytestmark = pytest.mark.django_db


@pytest.fixture
def root():
    return UserFactory(is_staff=True, is_superuser=True)


def cancel(admin, tournament):
    address = f"/admin/games/tournament/{tournament.pk}/cancel/"
    return browser_of(admin).post(address, {"reason": "It is an advert."}, follow=True)


def test_an_admin_cancels_once_and_all_are_told_why(root):
    tournament = clubs.started(4, is_public=True)
    assertContains(cancel(root, tournament), "An admin has cancelled it.")
    assertContains(cancel(root, tournament), "This tournament is over.")
    clubs.work()
    for user in (tournament.organiser, *clubs.users_of(tournament)):
        assert clubs.heard(user)[-1] == "Club night has been cancelled"
        assertContains(browser_of(user).get("/inbox/"), "It is an advert.")
    assertNotContains(browser_of(UserFactory()).get("/tournaments/?past=1"), "Club night")
    assert clubs.table(tournament).game.status == "running"
    entry = AuditEntry.objects.get()
    assert (entry.admin, entry.deed, entry.reason) == (root, "cancel", "It is an advert.")


def test_an_admin_who_has_entered_or_lacks_the_power_cannot(root):
    tournament = clubs.opened([root])
    assertContains(cancel(root, tournament), "another admin must do it")
    assert cancel(UserFactory(is_staff=True), tournament).status_code == 403
    assert clubs.sheet(tournament).tournament.status == "open"
    assert not AuditEntry.objects.exists()
