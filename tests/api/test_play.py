import pytest

from games.clocks import halts, seating
from games.core.log import chance_of
from games.core.models import Action, Actor, Game
from games.engine.chance import Chance
from games.engine.notation import parse
from games.engine.pieces import Tile
from games.engine.state import Step
from tests.api.conftest import Program, problem
from tests.tables import act, play_until, start_game, state_of


@pytest.fixture
def game(ada, bo):
    return start_game(users=[ada.user, bo.user], seed=1)


def test_only_the_deciding_seat_gets_legal_actions_and_they_are_in_notation(ada, bo, game):
    legal = ada.get(f"/games/{game.pk}/view").json()["view"]["legal"]
    assert tuple(map(parse, legal)) == state_of(game).choices
    assert bo.get(f"/games/{game.pk}/view").json()["view"]["legal"] == []


def test_an_action_is_answered_with_its_events_and_the_new_view(ada, game):
    reply = ada.post(f"/games/{game.pk}/actions", action="PLACE 4 f5", seq=0).json()
    placed = {"type": "Placed", "explorer": "red1", "hex": "F5"}
    assert reply["entries"] == [{"seq": 1, "seat": 1, "events": [placed]}]
    assert (reply["seq"], reply["view"]["explorers"]) == (1, {"red1": "F5"})


def test_an_action_on_an_old_board_is_told_the_seq_and_whether_it_was_a_repeat(ada, game):
    act(game, "place 4 F5", "place 4 F6")
    for action, repeat in [("place 4 F5", True), ("place 5 F4", False)]:
        response = ada.post(f"/games/{game.pk}/actions", action=action, seq=0)
        assert problem(response) == (409, "stale")
        assert (response.json()["seq"], response.json()["repeat"]) == (2, repeat)


def test_a_refusal_names_its_rule(bo, game):
    response = bo.post(f"/games/{game.pk}/actions", action="place 4 F5", seq=0)
    assert problem(response) == (422, "illegal_action")
    assert response.json()["rule"] == "not_your_decision"
    assert response.json()["message"] == "It is red's decision, not yours"


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ('{"action": "dance", "seq": 0}', (422, "bad_notation")),
        ('{"action": "sink \\ud800", "seq": 0}', (422, "bad_notation")),
        ('{"action": "place 4 F5"}', (422, "invalid")),
        ('{"action": "place 4 F5", "seq": false}', (422, "invalid")),
        ('{"action": "place 4 F5", "seq": 99999999999999999999}', (422, "invalid")),
        ("[]", (422, "invalid")),
        ("", (422, "invalid")),
        ("{", (400, "bad_json")),
        ("[" * 100_000, (400, "bad_json")),
        (" " * 300_000, (413, "too_large")),
    ],
    ids=lambda value: value[:50] if isinstance(value, str) else None,
)
def test_a_malformed_request_changes_nothing(ada, game, raw, expected):
    assert problem(ada.post(f"/games/{game.pk}/actions", raw)) == expected
    assert Action.objects.count() == 1


def test_a_stranger_cannot_tell_a_game_from_none(game):
    stranger = Program()
    for path in (f"/games/{game.pk}", f"/games/{10**30}"):
        for response in (
            stranger.get(path),
            stranger.get(f"{path}/view"),
            stranger.get(f"{path}/events"),
            stranger.post(f"{path}/actions", action="done", seq=0),
            stranger.post(f"{path}/resign"),
            stranger.post(f"{path}/start"),
        ):
            assert problem(response) == (404, "no_such_game")


def test_resigning_out_of_turn_ends_a_duel_and_publishes_the_secret(bo, game):
    assert bo.post(f"/games/{game.pk}/resign").json()["view"]["result"]["winners"] == [1]
    assert bo.get(f"/games/{game.pk}").json()["secret"] == game.secret
    assert bo.post(f"/games/{game.pk}/resign").json()["rule"] == "game_over"


@pytest.mark.parametrize("ruleset", ["survive", "escape"])
def test_events_reach_back_to_any_seq(ada, bo, ruleset):
    game = start_game(users=[ada.user, bo.user], ruleset=ruleset)
    play_until(game)
    for since in (0, game.seq - 3, game.seq, game.seq + 9):
        entries = ada.get(f"/games/{game.pk}/events", since=since).json()["entries"]
        assert [entry["seq"] for entry in entries] == list(range(since + 1, game.seq + 1))


def test_a_program_steers_what_the_dive_dice_rolled(ada, bo):
    options = ["dolphins_and_dive_dice"]
    game = start_game(users=[ada.user, bo.user], seed=1, options=options, rules_version=2)
    play_until(game, lambda s: (s.seat, s.step) == (1, "creature") and s.roll.creature == "ship")
    view = ada.get(f"/games/{game.pk}/view").json()["view"]
    assert view["roll"][1] == "ship"
    steer = next(action for action in view["legal"] if action.startswith("steer ship"))
    reply = ada.post(f"/games/{game.pk}/actions", action=steer, seq=game.seq).json()
    assert reply["entries"][0]["events"][0]["type"] == "Sailed"
    assert ada.get(f"/games/{game.pk}").json()["rules_version"] == 2


def test_a_player_who_lost_their_seat_gets_the_public_view_and_no_moves(ada, game):
    seating.replace(game.pk, 1, None, Actor.ADMIN)
    reply = ada.get(f"/games/{game.pk}/view").json()
    assert (reply["view"]["viewer"], reply["view"]["legal"]) == (None, [])
    refused = ada.post(f"/games/{game.pk}/actions", action="place 4 F5", seq=reply["seq"])
    assert refused.status_code == 404


def all_told(program, game):
    """Everything that the API will say of a game's board, to the byte."""
    path = f"/games/{game.pk}"
    guesses = [program.post(f"{path}/actions", action=f"place {n} F5", seq=0) for n in range(1, 7)]
    replies = [program.get(f"{path}/view"), program.get(f"{path}/events"), *guesses]
    assert [reply.status_code for reply in replies] == [200, 200, *[409] * 6]
    return [reply.content for reply in replies]


@pytest.mark.parametrize(("options", "owner_can_tell"), [([], False), (["open_values"], True)])
def test_twins_that_differ_in_placed_values_look_alike(ada, bo, options, owner_can_tell):
    twins = [start_game(users=[ada.user, bo.user], seed=1, options=options) for _ in range(2)]
    act(twins[0], "place 6 F5", "place 1 F6", "place 1 F7")
    act(twins[1], "place 1 F5", "place 1 F6", "place 6 F7")
    for _ in range(2):
        assert all_told(bo, twins[0]) == all_told(bo, twins[1])
        assert (all_told(ada, twins[0]) != all_told(ada, twins[1])) == owner_can_tell
        for twin in twins:
            play_until(twin, lambda state: state.turn == 4)


def test_twins_that_differ_in_a_kept_tile_look_alike_to_the_other_seat(ada, bo, game, monkeypatch):
    sink = play_until(game, lambda state: state.step is Step.SINK).choices[0]
    layout, twins = chance_of(game, game.seats.all()).layout(), []
    for back in ("dolphin", "wind"):
        kept = Tile("beach", back)
        origin = next(hex for hex, tile in layout.items() if tile == kept)
        swapped = {**layout, origin: layout[sink.target], sink.target: kept}
        monkeypatch.setattr(Chance, "layout", lambda chance, swapped=swapped: swapped)
        twins.append(start_game(users=[ada.user, bo.user], seed=1))
        play_until(twins[-1], lambda state: state.step is Step.SINK)
        act(twins[-1], str(sink))
        assert state_of(twins[-1]).hands[1] == (kept,)
    assert all_told(bo, twins[0]) == all_told(bo, twins[1])
    assert all_told(ada, twins[0]) != all_told(ada, twins[1])


def test_no_reply_of_a_running_game_has_its_secret_or_a_rows_hash(ada, game):
    play_until(game, lambda state: state.turn == 3)
    said = b"".join([*all_told(ada, game), ada.get("/games").content]).decode()
    assert game.commitment in said
    for hidden in [Game.objects.get().secret, *game.actions.values_list("hash", flat=True)]:
        assert hidden not in said


def test_undo_is_offered_to_the_seat_that_may_and_goes_by_the_same_request(ada, bo, game):
    mover = {1: ada, 2: bo}[play_until(game, lambda state: state.step is Step.MOVE).seat]
    before = mover.get(f"/games/{game.pk}/view").json()
    step = next(action for action in before["view"]["legal"] if action.startswith("move"))
    moved = mover.post(f"/games/{game.pk}/actions", action=step, seq=before["seq"]).json()
    offers = [each.get(f"/games/{game.pk}/view").json()["may_undo"] for each in (ada, bo)]
    assert (before["may_undo"], offers) == (False, [mover is ada, mover is bo])
    undone = mover.post(f"/games/{game.pk}/actions", action="undo", seq=moved["seq"]).json()
    assert undone["view"] == before["view"]


@pytest.mark.parametrize(("halt", "is_over"), [(halts.pause, False), (halts.void, True)])
def test_a_halted_game_says_so_and_offers_nothing(ada, game, halt, is_over):
    halt(game.pk, Actor.ADMIN)
    board = ada.get(f"/games/{game.pk}/view").json()
    assert (board["halt"], board["is_over"]) == (halt.__name__, is_over)
    assert board["view"]["legal"] == []


def test_a_spectator_gets_the_public_view_and_cannot_act(ada):
    game = start_game(is_public=True, allows_spectators=True)
    view = ada.get(f"/games/{game.pk}/view").json()["view"]
    assert (view["viewer"], view["legal"]) == (None, [])
    refused = ada.post(f"/games/{game.pk}/actions", action="place 4 F5", seq=0)
    assert problem(refused) == (404, "no_such_game")


def test_the_host_of_a_shared_device_sees_as_whichever_person_is_to_act(ada, bo):
    game = start_game(users=[ada.user, bo.user, "easy"], is_shared=True)
    game.seats.filter(number=2).update(user=None, label="Bo")
    viewers = [
        ada.post(f"/games/{game.pk}/actions", action=action, seq=seq).json()["view"]["viewer"]
        for seq, action in enumerate(["place 4 F5", "place 4 F6"])
    ]
    assert viewers == [2, None]


def test_a_new_game_takes_a_clock_within_its_limits(ada):
    table = {"name": "Quick", "ruleset": "survive", "size": 2, "pace": "live", "increment": 0}
    made = ada.post("/games", **table, minutes=5, is_rated=True).json()
    assert [made[key] for key in ("pace", "minutes", "increment")] == ["live", 5, 0]
    assert made["is_rated"]
    assert list(ada.post("/games", **table, minutes=181).json()["fields"]) == ["minutes"]
