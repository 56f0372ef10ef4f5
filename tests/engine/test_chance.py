import json
import subprocess
import sys
from collections import Counter
from itertools import permutations

import pytest

from games.engine.chance import Chance, commitment, site_seed
from games.engine.rulesets import CURRENT
from tests.engine.records import ROOT, STORED, example_in

SECRET = bytes(range(32)).hex()
SEEDS = ["0" * 32, "f" * 32]
FINISHED = [path for path in STORED if "fairness" in json.loads(path.read_text())]
SURVIVE = CURRENT["survive"].box(())
BOXES = {
    "survive": SURVIVE,
    "dive dice": CURRENT["survive"].box(["dolphins_and_dive_dice"]),
    "escape": CURRENT["escape"].box(()),
}
each_box = pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)


def faces(chance, count):
    return [chance.roll(index).face for index in range(count)]


def test_the_commitment_is_the_hash_of_the_secrets_bytes():
    assert commitment(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


@pytest.mark.parametrize(
    ("name", "first_tile", "rolls"),
    [
        ("survive", "forest move-whale", ["whale", "whale", "whale", "shark"]),
        ("dive dice", "forest move-whale", ["ship 3", "starfish 3", "whale 3", "serpent 2"]),
        ("escape", "rock whirlpool", ["monster 3", "octopus 3", "shark 3", "monster 2"]),
    ],
)
def test_the_draw_matches_digests_worked_out_with_openssl(name, first_tile, rolls):
    chance = Chance(BOXES[name], SECRET, SEEDS)
    assert (str(chance.layout()["D5"]), faces(chance, 4)) == (first_tile, rolls)


def test_the_order_and_an_unsent_seed_match_digests_worked_out_with_openssl():
    assert [Chance(SURVIVE, SECRET, seeds).order() for seeds in (SEEDS, SEEDS[::-1])] == [
        [0, 1],
        [1, 0],
    ]
    assert [Chance(SURVIVE, SECRET, seeds).is_in_order for seeds in (SEEDS, SEEDS[::-1])] == [
        True,
        False,
    ]
    assert site_seed(SECRET, 1) == "f0bb88f733c00029b429abc8a41e4ff9"


@pytest.mark.parametrize("path", FINISHED, ids=lambda path: path.stem)
def test_a_stored_games_secret_and_seeds_still_give_its_tiles_and_dice(path):
    record = json.loads(path.read_text())
    fairness, box = record["fairness"], CURRENT[record["ruleset"]].box(record.get("options", ()))
    chance = Chance(box, fairness["secret"], fairness["seeds"])
    assert {hex: str(tile) for hex, tile in chance.layout().items()} == record["layout"]
    assert faces(chance, len(record["dice"])) == record["dice"]


@each_box
def test_the_order_of_the_seats_gives_the_server_no_choice_of_draws(box):
    one, other = Chance(box, SECRET, SEEDS), Chance(box, SECRET, SEEDS[::-1])
    assert (one.layout(), faces(one, 20)) == (other.layout(), faces(other, 20))


@each_box
def test_the_secret_and_each_seed_change_the_draw(box):
    inputs = [
        (SECRET, SEEDS),
        ("0" * 64, SEEDS),
        (SECRET, ["1" * 32, SEEDS[1]]),
        (SECRET, [SEEDS[0], "1" * 32]),
    ]
    draws = [Chance(box, *given) for given in inputs]
    assert len({tuple(draw.layout().values()) for draw in draws}) == len(draws)
    assert len({tuple(faces(draw, 20)) for draw in draws}) == len(draws)


def test_the_secret_stays_out_of_logs_and_tracebacks():
    assert SECRET not in repr(Chance(SURVIVE, SECRET, SEEDS))


def assert_in_proportion(seen, box):
    """A chi-squared test, with a bound about five standard deviations above its mean."""
    assert set(seen) <= set(box)
    counts, share = Counter(seen), len(seen) / len(box)
    shares = Counter(box).items()
    statistic = sum((counts[one] - n * share) ** 2 / (n * share) for one, n in shares)
    freedom = len(shares) - 1
    assert statistic <= freedom + 5 * (2 * freedom) ** 0.5


@each_box
def test_every_face_is_equally_likely(box):
    rolled = faces(Chance(box, SECRET, SEEDS), 12_000)
    assert_in_proportion(rolled, [roll.face for roll in box.rolls])


@each_box
def test_every_tile_of_a_heap_is_equally_likely_on_each_of_its_hexes(box):
    layouts = [Chance(box, f"{n:064x}").layout() for n in range(1000)]
    for hexes, heap in box.heaps:
        for hex in hexes:
            assert_in_proportion([layout[hex] for layout in layouts], heap)


def test_every_order_of_play_is_equally_likely_even_with_two_equal_seeds():
    seeds = [SEEDS[1], SEEDS[0], SEEDS[1]]
    orders = [tuple(Chance(SURVIVE, f"{n:064x}", seeds).order()) for n in range(3000)]
    assert_in_proportion(orders, list(permutations(range(3))))


SCRIPT = example_in("fairness.md", "python")
# As the first release printed it. People have saved it, so it must pass every later record
# whose dice it knows.
FIRST_SCRIPT = (ROOT / "tests/fixtures/first_check_script.txt").read_text()


def run_the_manuals_script(record, promised, tmp_path, script=SCRIPT):
    (tmp_path / "game.json").write_text(json.dumps(record))
    command = [sys.executable, "-I", "-S", "-c", script, tmp_path / "game.json", promised]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("path", FINISHED, ids=lambda path: path.stem)
def test_the_script_in_the_manual_agrees_with_a_fair_game(path, tmp_path):
    record = json.loads(path.read_text())
    done = run_the_manuals_script(record, record["fairness"]["commitment"], tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("path", FINISHED, ids=lambda path: path.stem)
def test_the_first_script_agrees_with_every_fair_game_without_dive_dice(path, tmp_path):
    record = json.loads(path.read_text())
    done = run_the_manuals_script(record, record["fairness"]["commitment"], tmp_path, FIRST_SCRIPT)
    assert done.returncode == ("dolphins_and_dive_dice" in record.get("options", ()))


@pytest.mark.parametrize("name", ["survive-undo-and-notes-finished", "survive-dive-dice-finished"])
def test_the_script_in_the_manual_finds_a_changed_secret_tile_or_roll(name, tmp_path):
    record = json.loads((ROOT / f"tests/fixtures/records/{name}.json").read_text())
    promised, layout = record["fairness"]["commitment"], record["layout"]
    turned_round = dict(zip(layout, reversed(layout.values()), strict=True))
    for change, complaint in [
        ({"fairness": {"secret": SECRET, "seeds": SEEDS}}, "does not match the commitment"),
        ({"layout": turned_round}, "The tile on"),
        ({"dice": record["dice"][1:]}, "Roll "),
    ]:
        assert complaint in run_the_manuals_script(record | change, promised, tmp_path).stderr
