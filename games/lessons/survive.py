"""The lesson for Survive."""

from django.utils.translation import gettext_lazy as _

from games.engine.position import Position
from games.engine.rulesets import named
from games.engine.rulesets.survive.box import STANDARD
from games.engine.survey import hexes_with
from games.lessons.lesson import LEARNER, Exercise, Lesson, island, red1_is_aboard

_RULES = named("survive")
_SERPENTS = [str(serpent) for serpent in STANDARD.starting_creatures]
_INLAND = {"blue8": "G8", "blue9": "H5", "blue10": "I7"}

_EXERCISES = (
    Exercise(
        title=_("All aboard"),
        teaching=_(
            "You are Red, and the island is sinking. Each turn you have three points: a step to "
            "the next hex costs one, and so does boarding a ship."
        ),
        goal=_("Take up your explorer, and board the ship on D4."),
        praise=_("Aboard, with dry feet. A ship holds three, and whoever has most aboard steers."),
        nudge=_("Your explorer is not aboard. Walk to the coast beside the ship, then step in."),
        position=Position(
            tiles=island(_RULES),
            explorers={"red1": "F4", **_INLAND},
            values={"red1": 4},
            ships=["D4"],
            creatures=_SERPENTS,
        ),
        spotlight="D4",
        is_met=red1_is_aboard,
        solution=["move red1 E4", "board red1 D4"],
    ),
    Exercise(
        title=_("Make for the shore"),
        teaching=_(
            "The safe isles lie off the four corners. Sailing costs a point a hex, and going "
            "ashore costs one more. Keep clear of serpents: they swallow ships whole."
        ),
        goal=_("Sail to C1, then take up your explorer and go ashore."),
        praise=_("Safe for good. Only explorers on a safe isle score."),
        nudge=_("It takes all three points: two to sail to C1, and one to go ashore."),
        position=Position(
            tiles=island(_RULES),
            explorers={"red1": "D3 aboard", **_INLAND},
            values={"red1": 4},
            ships=["D3"],
            creatures=_SERPENTS,
        ),
        spotlight="C1",
        is_met=lambda state: "red1" in state.safe,
        solution=["sail D3 D2", "sail D2 C1", "land red1"],
    ),
    Exercise(
        title=_("Treasure first"),
        teaching=_(
            "Each explorer carries treasure worth 1 to 6, and the most treasure saved wins. At "
            "most tables the values are hidden once placed, so remember yours."
        ),
        goal=_("Sail to C1, and land your two richest: red B (worth 6) and red C (worth 3)."),
        praise=_("Nine in the bank. The poor soul with 1 will have to wait."),
        nudge=_("After sailing, only two can go ashore. Choose red B and red C, worth 6 and 3."),
        position=Position(
            tiles=island(_RULES),
            explorers={**dict.fromkeys(["red1", "red2", "red3"], "D2 aboard"), **_INLAND},
            values={"red1": 1, "red2": 6, "red3": 3},
            ships=["D2"],
            creatures=_SERPENTS,
        ),
        spotlight="C1",
        is_met=lambda state: {"red2", "red3"} <= state.safe.keys(),
        solution=["sail D2 C1", "land red2", "land red3"],
    ),
    Exercise(
        title=_("The ground gives way"),
        teaching=_(
            "After moving, you sink a tile: beaches first, then forests, then mountains. Whoever "
            "stands on it falls in, and every tile hides something."
        ),
        goal=_("Sink the beach under Blue, on E4."),
        praise=_("A shark! It might have been a whale, a ship, a whirlpool or a tile to keep."),
        nudge=_("That was merciful. Try the beach that Blue is standing on."),
        position=Position(
            step="sink",
            tiles=island(_RULES, E4="beach shark"),
            explorers={"red1": "F5", "blue1": "E4", **_INLAND},
            values={"red1": 4},
            creatures=_SERPENTS,
        ),
        spotlight="E4",
        is_met=lambda state: "blue1" in state.lost,
        solution=["sink E4"],
    ),
    Exercise(
        title=_("The whale and the shark"),
        teaching=_(
            "Last, you roll the die and steer a creature. Sharks eat only swimmers, and whales "
            "only wreck ships. You rolled a whale, and a shark is circling Blue's ship."
        ),
        goal=_("Steer the whale into Blue's ship on C4."),
        praise=_("The whale tips them out, and the shark does the rest. Blue will remember this."),
        nudge=_("Blue sails on. A whale swims up to three hexes: just enough to reach C4."),
        position=Position(
            step="creature",
            roll="whale",
            tiles=island(_RULES, sunk=["D5", "E4"]),
            explorers={"red1": "F5", "blue1": "C4 aboard", "blue2": "C4 aboard", **_INLAND},
            values={"red1": 4},
            ships=["C4"],
            creatures=[*_SERPENTS, "whale C7", "shark C4"],
        ),
        spotlight="C4",
        is_met=lambda state: "blue1" in state.lost,
        solution=["steer whale C7 C6", "steer whale C6 C5", "steer whale C5 C4"],
    ),
    Exercise(
        title=_("Blue's revenge"),
        teaching=_(
            "Blue has set a shark on your richest explorer. But some tiles go into your hand "
            "when you sink them, and you kept one that repels a shark."
        ),
        goal=_("Defend your swimmer on E3."),
        praise=_("The shark leaves the game. Blue never knew what you were holding."),
        nudge=_("That was 6 treasure, and a happy shark. This time, choose “Defend”."),
        position=Position(
            seat=2,
            step="creature",
            roll="shark",
            tiles=island(_RULES, sunk=["D5", "E4", "F3"]),
            explorers={"red1": "E3", **_INLAND},
            values={"red1": 6},
            creatures=[*_SERPENTS, "shark D4"],
            hands={"1": ["cancel-shark"]},
        ),
        prelude=["steer shark D4 E3"],
        spotlight="E3",
        is_met=lambda state: not hexes_with(state, "shark"),
        solution=["defend"],
    ),
    Exercise(
        title=_("A lift from a dolphin"),
        teaching=_(
            "A swimmer manages only one hex a turn. But before you move, you may play a tile "
            "from your hand, and a dolphin carries a swimmer three hexes for free."
        ),
        goal=_("Play your dolphin, ride to the ship on C2, and climb aboard."),
        praise=_("Out of the water, with points to spare."),
        nudge=_("Play the dolphin before anything else. Ride round the shark to C2, then board."),
        position=Position(
            tiles=island(_RULES, sunk=["D5", "E4", "F3"]),
            explorers={"red1": "F3", **_INLAND},
            values={"red1": 6},
            ships=["C2"],
            creatures=[*_SERPENTS, "shark D3"],
            hands={"1": ["dolphin"]},
        ),
        spotlight="C2",
        is_met=red1_is_aboard,
        solution=["play dolphin", "move red1 E2", "move red1 D2", "move red1 C2", "board red1 C2"],
    ),
    Exercise(
        title=_("Dolphins and dive dice"),
        teaching=_(
            "Some tables play with this option. Dolphins then stay on the board, and each protects "
            "one swimmer. Two dice say what moves and how far, and a starfish lets you choose."
        ),
        goal=_("You rolled a starfish and a 2. Steer the dolphin to your swimmer on E3."),
        praise=_("No shark or serpent can touch your swimmer now, unless the dolphin is led away."),
        nudge=_("Your swimmer is still in danger. Take up the dolphin on C2, and bring it to E3."),
        options=["dolphins_and_dive_dice"],
        position=Position(
            step="creature",
            roll="starfish 2",
            tiles=island(_RULES, sunk=["D5", "E4", "F3"]),
            explorers={"red1": "E3", **_INLAND},
            values={"red1": 6},
            creatures=["shark E4", "shark F3", "dolphin C2", *_SERPENTS],
        ),
        spotlight="E3",
        is_met=lambda state: "red1" in state.protected,
        solution=["steer dolphin C2 D3", "steer dolphin D3 E3"],
    ),
    Exercise(
        title=_("The volcano"),
        teaching=_(
            "One mountain hides the volcano, which ends the game at once. Only one is left, and "
            "Blue leads by 8 treasure to 4."
        ),
        goal=_("Bring your swimmer on C1 ashore, then sink the last mountain."),
        praise=_(
            "You win by 10 to 8! A real game begins with everyone placing their explorers and "
            "ships, and the rest you now know."
        ),
        nudge=_("Whoever is not ashore is lost. Land your swimmer before the mountain sinks."),
        position=Position(
            tiles={"G5": "mountain volcano"},
            explorers={
                "red1": "C1",
                "blue3": "C9 aboard",
                **dict.fromkeys(["red2", "blue1", "blue2"], "safe"),
            },
            values={"red1": 6, "red2": 4, "blue1": 5, "blue2": 3, "blue3": 6},
            ships=["C9"],
            creatures=[*_SERPENTS, "shark E3", "shark H8", "whale E7"],
        ),
        spotlight="C1",
        is_met=lambda state: state.result is not None and state.result.winners == (LEARNER,),
        solution=["land red1", "sink G5"],
    ),
)

LESSON = Lesson(_RULES, _EXERCISES, options=["open_values"])
