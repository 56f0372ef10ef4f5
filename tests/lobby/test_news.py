"""Who is told of each change to a lobby, and what then waits on whom."""

from types import SimpleNamespace

import pytest

from accounts.models import User
from games.blocks import services as blocks
from games.inbox import services as inbox
from games.inbox.audiences import WHO_IS_TOLD, Change
from games.inbox.models import News
from games.inbox.waits import waiting_on
from games.inbox.wording import words_of
from games.invitations import services as invitations
from games.lobby import changes, terms
from games.lobby import services as lobby
from games.privacy.departure import delete_account
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby, table_setup

pytestmark = pytest.mark.django_db


@pytest.fixture
def t():
    """Ada hosts four seats, Bo is seated, Cy is invited, and Di is a stranger."""
    ada, bo, cy, di = (UserFactory(username=name) for name in ("ada", "bo", "cy", "di"))
    game = open_lobby(ada, [bo])
    invitations.invite_named(game.pk, ada, "cy")
    News.objects.all().delete()
    return SimpleNamespace(game=game, id=game.pk, ada=ada, bo=bo, cy=cy, di=di)


def edit(t, **changed):
    lobby.edit(t.id, t.ada, table_setup(**changed))
    t.game.refresh_from_db()


def agree_to_a_rating(t):
    edit(t, is_rated=True)
    News.objects.all().delete()
    lobby.agree(t.id, t.bo, terms.fingerprint(t.game))


def fill(t):
    lobby.add_bot(t.id, t.ada, "easy")
    lobby.join(t.id, t.di, invite=t.game.invite)


def share_a_device(t):
    lobby.add_player(open_lobby(t.di, is_shared=True).pk, t.di, "Gran")


CASES = {
    Change.OPENED: (lambda t: open_lobby(t.di), ""),
    Change.INVITED: (lambda t: invitations.invite_named(t.id, t.bo, "di"), "di invited"),
    Change.REMATCH_OFFERED: (
        lambda t: invitations.invite(t.game, t.ada, t.di, is_rematch=True),
        "di rematch",
    ),
    Change.INVITATION_DECLINED: (
        lambda t: invitations.decline(t.id, t.cy),
        "ada invitation_declined, bo invitation_declined",
    ),
    Change.INVITATION_WITHDRAWN: (
        lambda t: invitations.withdraw(t.id, t.ada, t.cy.pk),
        "cy invitation_withdrawn",
    ),
    Change.JOINED: (lambda t: invitations.accept(t.id, t.cy), "ada joined"),
    Change.LEFT: (lambda t: lobby.leave(t.id, t.bo), "ada left"),
    Change.REMOVED: (lambda t: lobby.remove(t.id, t.ada, t.bo.seats.get().pk), "bo removed"),
    Change.BOT_ADDED: (lambda t: lobby.add_bot(t.id, t.ada, "easy"), ""),
    Change.PLAYER_ADDED: (share_a_device, ""),
    Change.BECAME_READY: (fill, "ada joined, ada ready"),
    Change.HOST_CHANGED: (lambda t: lobby.leave(t.id, t.ada), "bo hosting, bo left"),
    Change.TERMS_CHANGED: (lambda t: edit(t, is_public=True), "bo terms_changed"),
    Change.MAIN_TERMS_CHANGED: (lambda t: edit(t, pace="live"), "bo asked_again"),
    Change.TERMS_ACCEPTED: (agree_to_a_rating, ""),
    Change.LINK_REVOKED: (lambda t: lobby.revoke_invite(t.id, t.ada), ""),
    Change.CANCELLED: (lambda t: lobby.cancel(t.id, t.ada), "bo cancelled, cy cancelled"),
    Change.STARTED: (lambda t: lobby.start(t.id, t.ada), "ada started, bo started, cy missed"),
}


def told():
    return ", ".join(sorted(f"{news.user} {news.kind}" for news in News.objects.all()))


def waits(user):
    return [str(wait.wanted) for wait in waiting_on(user)]


def test_every_change_has_a_row_in_the_table_and_a_case_here():
    assert set(Change) == set(CASES) == {key for key in WHO_IS_TOLD if isinstance(key, Change)}


@pytest.mark.parametrize("change", Change, ids=lambda change: change.name)
def test_each_change_goes_through_the_table_and_tells_these_people(t, change, monkeypatch):
    made, tell = [], changes.tell_of_change

    def noting(game, change, *people, **details):
        made.append(change)
        tell(game, change, *people, **details)

    monkeypatch.setattr(changes, "tell_of_change", noting)
    act, expected = CASES[change]
    act(t)
    assert change in made
    assert told() == expected
    assert all("Friday" in words_of(news).headline for news in News.objects.all())


ENDINGS = {
    "started": lambda t: lobby.start(t.id, t.ada),
    "filled": fill,
    "cancelled": lambda t: lobby.cancel(t.id, t.ada),
    "withdrawn": lambda t: invitations.withdraw(t.id, t.ada, t.cy.pk),
    "declined": lambda t: invitations.decline(t.id, t.cy),
    "joined by the link": lambda t: lobby.join(t.id, t.cy, invite=t.game.invite),
    "inviter blocked": lambda t: blocks.block(t.cy, t.ada),
    "blocked by the inviter": lambda t: blocks.block(t.ada, t.cy),
    "inviter deleted": lambda t: delete_account(t.ada, by_admin=False),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_invitation_stops_waiting_and_open_pages_hear_of_it(t, ending, monkeypatch):
    assert waits(t.cy) == ["You are invited"]
    groups = []
    monkeypatch.setattr(inbox, "announce", lambda group, message: groups.append(group))
    ENDINGS[ending](t)
    assert waits(t.cy) == []
    assert inbox.group_of(t.cy.pk) in groups


def test_an_invitation_waits_again_when_a_seat_comes_free(t):
    fill(t)
    lobby.leave(t.id, t.di)
    assert waits(t.cy) == ["You are invited"]


def test_a_lobby_waits_on_its_host_only_while_it_is_full_and_agreed(t):
    assert waits(t.ada) == []
    edit(t, size=2)
    assert (waits(t.ada), waits(t.bo)) == (["Ready to start"], [])
    edit(t, size=2, is_rated=True)
    assert (waits(t.ada), waits(t.bo)) == ([], ["New terms: are you still in?"])
    lobby.agree(t.id, t.bo, terms.fingerprint(t.game))
    assert (waits(t.ada), waits(t.bo)) == (["Ready to start"], [])
    assert t.ada.news.filter(kind="ready", is_read=False).exists()
    lobby.leave(t.id, t.bo)
    assert waits(t.ada) == []
    assert not News.objects.filter(kind__in=["ready", "asked_again"], is_read=False).exists()


def test_blocking_takes_their_invitations_out_of_my_inbox(t):
    invitations.invite_named(t.id, t.bo, "di")
    invitations.invite_named(open_lobby(t.ada).pk, t.ada, "di")
    blocks.block(t.di, t.bo)
    assert [news.person for news in t.di.news.all()] == [t.ada]


def test_deleting_an_account_tells_its_lobbies_and_those_that_invited_it(t):
    delete_account(t.cy, by_admin=False)
    assert told() == "ada invitation_declined, bo invitation_declined"
    invitations.invite_named(t.id, t.ada, "di")
    News.objects.all().delete()
    delete_account(t.ada, by_admin=False)
    assert told() == "bo hosting, bo left, di invitation_withdrawn"
    assert User.objects.count() == 2
