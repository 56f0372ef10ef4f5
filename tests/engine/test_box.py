"""A box is a value, and a made-up creature and tiles need only their entries in one."""

from dataclasses import FrozenInstanceError, replace
from random import Random

import pytest
from django.template.loader import render_to_string
from msgspec import structs

from games.advice.backs import unseen
from games.advice.threats import danger
from games.core.entries import defenceless_in
from games.drawing import symbols
from games.engine import rulesets
from games.engine.actions import Launch
from games.engine.course import Course
from games.engine.effects import Appears, Repels, Ride
from games.engine.errors import BadNotation
from games.engine.hexes import BoardMap
from games.engine.notation import grammar_of, parse
from games.engine.pieces import Tile
from games.engine.position import Position
from games.engine.rehearsal import any_dice
from games.engine.rulesets.survive import SurviveVersion2
from games.engine.rulesets.survive.box import STANDARD, creature_die
from games.engine.species import Species, ToShips, ToSwimmers
from games.engine.state import Step
from games.rulebook import RULEBOOKS
from games.wording import pieces
from tests.bots.playing import choice
from tests.engine.conformance import checks
from tests.engine.conformance.playthrough import Table, play

SPECIES = {
    **STANDARD.species,
    "kraken": Species(reach=2, swimmers=ToSwimmers.EATS, ships=ToShips.TIPS),
}
EFFECTS = {"kraken": Appears("kraken"), "harpoon": Repels("kraken"), "gale": Ride("ship", hexes=5)}
# They take the places of the three beaches that hide a shark.
TILES = (*(Tile("beach", back) for back in EFFECTS), *STANDARD.tiles[3:])


class WithAKraken(SurviveVersion2):
    contents = replace(
        STANDARD,
        heaps=((STANDARD.board.island, TILES),),
        effects={**STANDARD.effects, **EFFECTS},
        species=SPECIES,
        rolls=creature_die(SPECIES),
    )


RULES = WithAKraken()
GRAMMAR = grammar_of([RULES.box(())])


def after(*actions, **position):
    tiles = {"J8": "mountain volcano", **position.pop("tiles", {})}
    state = RULES.with_choices(RULES.compose(2, (), Position(tiles=tiles, **position)))
    for text in actions:
        state, _events = RULES.apply(state, state.seat, parse(text, GRAMMAR), any_dice(state))
    return state


SHIP_IN_REACH = {
    "step": "creature",
    "roll": "kraken",
    "creatures": ["kraken E4"],
    "ships": ["E2"],
    "explorers": {"blue1": "E2 aboard", "red1": "M5"},
}
ATTACK = ["steer kraken E4 E3", "steer kraken E3 E2"]


def test_a_table_with_the_same_options_shares_one_box_that_cannot_be_changed():
    rules = rulesets.named("survive")
    box = rules.box(["all_equal", "crowded_island"])
    assert box is rules.box({"crowded_island", "all_equal"})
    with pytest.raises(FrozenInstanceError):
        box.rolls = ()
    with pytest.raises(TypeError):
        box.effects["ship"] = Appears("shark")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"heaps": ((STANDARD.board.island, TILES),)}, "These backs have no effect"),
        ({"effects": {**STANDARD.effects, **EFFECTS}}, "have no species"),
        ({"rolls": creature_die(SPECIES)}, "have no species"),
        ({"terrains": ("beach", "forest")}, "never sink"),
        (
            {"species": SPECIES | {"seal": Species(swimmers=ToSwimmers.PROTECTS)}},
            "Only the dolphin",
        ),
    ],
)
def test_a_box_cannot_hold_what_nothing_describes(change, complaint):
    with pytest.raises(ValueError, match=complaint):
        replace(STANDARD, **change)


def test_the_kraken_comes_from_under_its_tile_and_eats_only_who_fell_in():
    swimmers = {"red1": "F3", "blue1": "E2"}
    state = after("sink F3", step="sink", tiles={"F3": "beach kraken"}, explorers=swimmers)
    assert (state.creatures, state.lost) == ((("kraken", "F3"),), ("red1",))


def test_the_kraken_tips_a_crew_out_and_eats_it_unless_a_harpoon_answers():
    assert after(*ATTACK, **SHIP_IN_REACH).lost == ("blue1",)
    defended = after(*ATTACK, "defend", hands={"2": ["harpoon"]}, **SHIP_IN_REACH)
    assert (defended.creatures, defended.lost) == ((), ())


def test_the_holder_of_a_harpoon_is_told_why_it_did_not_help():
    scene = {"creatures": ["kraken E4"], "explorers": {"red1": "E3", "red2": "M5"}}
    before = Course(RULES, after(hands={"1": ["harpoon"]}, **scene))
    _course, events = before.after(1, parse("move red1 E4"), any_dice(before.state))
    assert defenceless_in(events, before) == ((1, "kraken"),)


def test_ships_are_launched_at_the_coast_of_the_boxs_own_island():
    box = replace(STANDARD, board=BoardMap(island=("A3",), landings=()))
    state = RULES.with_choices(structs.replace(after(), box=box, step=Step.LAUNCH))
    assert state.choices == (Launch("A4"), Launch("B3"), Launch("B4"))


def test_the_gale_blows_a_ship_five_hexes():
    sails = [f"sail A{n} A{n + 1}" for n in range(3, 8)]
    state = after(
        "play gale", *sails, ships=["A3"], explorers={"red1": "M5"}, hands={"1": ["gale"]}
    )
    assert (list(state.ships), state.step, state.points) == (["A8"], "move", 3)


def test_the_notation_knows_only_the_pieces_of_its_boxes():
    with pytest.raises(BadNotation):
        parse("steer kraken E4 E3")
    with pytest.raises(BadNotation):
        parse("steer octopus E4 E3", GRAMMAR)


def test_imagine_deals_the_new_tiles():
    view = RULES.view(play(Table(RULES, 2)).opening, 1)
    assert set(RULES.imagine(view, {}, Random(1)).backs.values()) >= EFFECTS.keys()


def test_help_counts_the_new_tiles_and_warns_of_the_kraken():
    view = RULES.view(after(**SHIP_IN_REACH), 2)
    assert unseen(RULES, view)[Tile("beach", "gale")] == 1
    assert danger(RULES, view, "E2").threats == [("kraken", ["E4"], 2)]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_sets_the_kraken_on_a_rival(level):
    assert str(choice(level, RULES, after(**SHIP_IN_REACH))) == ATTACK[0]


def test_the_player_aid_needs_only_words_and_pictures(monkeypatch):
    for name in EFFECTS:
        monkeypatch.setitem(pieces.BACKS, name, name)
    monkeypatch.setitem(pieces.CREATURES, "kraken", "kraken")
    drawn = symbols.symbol_names() | {"back-kraken", "die-kraken"}
    monkeypatch.setattr(symbols, "symbol_names", lambda: drawn)
    book = RULEBOOKS["survive"]
    book = replace(
        book,
        ruleset=RULES,
        effects={**book.effects, **dict.fromkeys(EFFECTS.values(), "Something new.")},
        creatures={**book.creatures, "kraken": "Wrecks a ship, and eats its crew."},
    )
    aid = render_to_string(book.aid_template, {"book": book})
    assert "<b>Kraken.</b> Something new." in aid
    assert "<b>Kraken, 2 hexes.</b> Wrecks a ship, and eats its crew." in aid
    assert [row.tiles for row in book.hand_rows() if row.name == "gale"] == [(1, 0, 0)]


@pytest.mark.parametrize("options", [(), ("dolphins_and_dive_dice",)])
def test_a_whole_game_with_the_kraken_keeps_the_engines_promises(options):
    game = play(Table(RULES, 4, options, temper="huddling"))
    assert any("kraken" in str(ply.action) for ply in game.plies)
    checks.events_tell_every_change(game)
    checks.pieces_stay_where_they_can_be(game)
    checks.one_box_could_make_an_imagined_state(game)
    checks.a_twin_game_looks_the_same_to_a_seat(game)
