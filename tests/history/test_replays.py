import html
import re
from random import Random

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from games.core import snapshots
from games.engine.actions import Place
from games.engine.chance import Chance
from games.engine.rulesets import CURRENT
from games.history import every_row as rows
from games.history import sharing
from games.history.viewpoints import Viewpoint
from games.moderation.models import Deed
from tests.accounts.factories import UserFactory
from tests.history.games import finish, imported
from tests.screen.page import data_of, inside
from tests.tables import act, play_until, player, start_game, state_of

pytestmark = pytest.mark.django_db
ROUTES = ["replay", "playback", "record", "fairness"]
VALUE, BACK = 'class="worth"', 'href="#back-'


def get(client, route, game, **query):
    return client.get(reverse(f"games:{route}", args=[game.pk]), query)


def drawings(client, game, **query):
    return "".join(get(client, "playback", game, **query).json()["drawings"])


def with_a_value_placed(**fields):
    game = start_game(**fields)
    act(game, "place 4 F5")
    return game


def staff(*codenames):
    user = UserFactory(is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return user


def with_backs_shuffled(layout, rng):
    """The same island from above."""
    heap = rng.sample(list(layout.values()), len(layout))
    heap.sort(key=lambda tile: tile.terrain)
    shuffled = dict(zip(sorted(layout, key=lambda hex: layout[hex].terrain), heap, strict=True))
    return {hex: shuffled[hex] for hex in layout}


def test_twins_that_differ_in_values_and_backs_look_the_same_at_every_row(client, monkeypatch):
    users, shown = UserFactory.create_batch(2), []
    island = Chance.repeatable(CURRENT["survive"]).layout()
    client.force_login(users[0])
    for seed in (1, 2):
        layout = with_backs_shuffled(island, Random(seed))
        monkeypatch.setattr(Chance, "layout", lambda chance, layout=layout: layout)
        game, rng, values = start_game(users=users, seed=seed, name="Twin"), Random(0), Random(seed)
        while (state := state_of(game)).turn == 0:
            action = state.choices[0]
            if isinstance(action, Place):
                hex = rng.choice(sorted({choice.target for choice in state.choices}))
                action = values.choice([one for one in state.choices if one.target == hex])
            act(game, str(action))
            snapshots.keep(game, snapshots.latest(game))
        act(game, "done")
        pages = [get(client, "replay", game, at=at, seat="all").text for at in (3, game.seq)]
        pages = [re.sub(rf"games/{game.pk}/|[a-zA-Z0-9]{{64}}", "", page) for page in pages]
        pages = [page.partition("<main")[2].partition("</main>")[0] for page in pages]
        reels = [get(client, "playback", game, seat=seat).json() for seat in ("0", "1", "2", "all")]
        shown.append((state.values, state.backs, pages, reels))
    assert [one == other for one, other in zip(*shown, strict=True)] == [False, False, True, True]


def test_no_earlier_view_has_a_reserve_or_legal_actions():
    opening = rows.every_row_of(with_a_value_placed())[0]
    assert opening.view(1).reserve
    view = Viewpoint(1).sight(opening).view
    assert (view.reserve, view.legal) == ({}, ())


def test_a_kept_tile_is_shown_to_its_keeper_alone_until_the_end(client):
    game = start_game(seed=1)
    state = play_until(game, lambda state: any(state.hands.values()))
    keeper = next(seat for seat, hand in state.hands.items() if hand)

    def sees(seat):
        client.force_login(player(game, seat))
        page = get(client, "replay", game, seat=keeper, at=game.seq).text
        return {"keep the tile:" in page, BACK in drawings(client, game, seat=keeper)}

    assert (sees(keeper), sees(3 - keeper)) == ({True}, {False})
    finish(game)
    assert sees(3 - keeper) == {True}


def test_open_values_are_shown_to_their_owner_alone(client):
    game = with_a_value_placed(options=["open_values"])
    for seat, is_shown in [(1, True), (2, False)]:
        client.force_login(player(game, seat))
        assert (VALUE in drawings(client, game, seat=1)) == is_shown


def test_a_game_that_is_over_opens_face_up_but_can_be_seen_as_a_seat_saw_it(client):
    game = finish(with_a_value_placed())
    client.force_login(player(game, 2))
    face_up, own = (get(client, "replay", game, at=1, seat=seat).text for seat in ("", "2"))
    assert (VALUE in face_up, face_up.count(BACK) - own.count(BACK)) == (True, 40)
    assert VALUE not in own


def test_staff_get_the_public_view_until_an_audited_look(client):
    game, admin = with_a_value_placed(), staff("view_game", "reveal_secrets")
    client.force_login(staff())
    assert get(client, "replay", game).status_code == 404
    client.force_login(admin)
    assert VALUE not in drawings(client, game, seat="all")
    game.audit_entries.create(deed=Deed.REVEAL, admin=admin)
    assert VALUE in drawings(client, game, seat="all")
    assert get(client, "record", game).status_code == 404
    assert sharing.key_of(game) not in get(client, "replay", finish(game)).text


@pytest.mark.parametrize("route", ROUTES)
def test_a_share_key_opens_its_own_game_once_it_is_over_and_no_other(client, route):
    game, other = start_game(), finish(start_game())
    assert get(client, route, game, key=sharing.key_of(game)).status_code == 404
    finish(game)
    assert get(client, route, game, key=sharing.key_of(game)).status_code == 200
    assert get(client, route, game, key=sharing.key_of(other)).status_code == 404
    client.force_login(UserFactory())
    assert get(client, route, game).status_code == 404


def test_a_friend_follows_plain_links_from_a_shared_moment(client):
    game = imported("survive-finished", UserFactory())
    client.force_login(game.host)
    link = re.search('id="share-link".* value="(.*?)"', get(client, "replay", game, at=70).text)[1]
    client.logout()
    page = client.get(html.unescape(link)).text
    onward = re.search('href="([^"]*)" data-move="on"', page)[1]
    assert 'id="counter">71<' in client.get(link.split("?")[0] + html.unescape(onward)).text


@pytest.mark.parametrize("name", ["survive-half-played", "escape-short-game-finished"])
def test_the_reel_draws_each_row_as_the_page_does(client, name):
    game = imported(name)
    playback = get(client, "playback", game, key=sharing.key_of(game)).json()
    for at in (0, game.seq // 2, game.seq):
        page = get(client, "replay", game, key=sharing.key_of(game), at=at).text
        parts, figures = (
            {name: max([[0], *(cue for cue in track if cue[0] <= at)]) for name, track in tracks}
            for tracks in (playback["parts"].items(), playback["figures"].items())
        )
        assert [id for id, (_, n) in parts.items() if playback["drawings"][n] not in page] == []
        shown = {name: cue for name, cue in figures.items() if len(cue) > 1}
        assert {name: cue[2] for name, cue in shown.items()} == data_of(page)["places"]
        assert all(inside(playback["drawings"][cue[1]]) in page for cue in shown.values())


@pytest.mark.parametrize(("at", "status"), [("9" * 30, 200), ("-1", 400), ("x", 400), ("", 200)])
def test_an_odd_row_is_the_last_or_is_refused(client, at, status):
    game = start_game()
    client.force_login(game.host)
    assert get(client, "replay", game, at=at).status_code == status


def test_looking_again_replays_only_the_new_rows(
    django_capture_on_commit_callbacks, django_assert_num_queries
):
    game = with_a_value_placed()
    with django_capture_on_commit_callbacks(execute=True):
        before = rows.every_row_of(game)
    with django_assert_num_queries(0):
        assert rows.every_row_of(game) == before
    act(game, "place 1 F6")
    after = rows.every_row_of(game)
    assert (after[1] is before[1], after[2].seq) == (True, 2)
