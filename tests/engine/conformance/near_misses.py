"""Actions that a player might try: legal ones with a word changed, and others from around them."""

from games.engine.errors import BadNotation
from games.engine.hexes import AROUND, HEXES
from games.engine.notation import parse
from games.engine.pieces import COLOURS
from games.engine.rulesets import every_box

BACKS = sorted({back for box in every_box() for back in box.hand_backs})
PIECES = sorted({kind for box in every_box() for kind in box.steerable})


def near_misses(state, legal, rng, count):
    """Most are illegal. They are made from the table alone, so they are the same for twins."""
    everyone = [*state.explorers, *state.safe, *state.lost, "red77"]
    own = [name for name in everyone if name.startswith(state.colours[state.seat - 1])] or everyone

    def near(hex):
        return rng.choice([hex, *AROUND[hex], rng.choice(HEXES)])

    def spell():
        name = rng.choice(rng.choice([own, own, everyone]))
        beside = near(state.explorers.get(name, "G6"))
        ship = rng.choice([*state.ships, near("G6")])
        stray = rng.choice(PIECES), rng.choice(HEXES)
        creature, lair = rng.choice([*state.creatures, stray])
        tile = rng.choice([*state.tiles, near("G6")])
        value, back = rng.randrange(8), rng.choice(BACKS)
        return [
            *(f"place {tile}", f"place {value} {tile}", f"launch {near(tile)}", f"sink {tile}"),
            *(f"place {rng.choice(COLOURS)} {value} {tile}", f"launch {lair}", f"launch {ship}"),
            *(f"move {name} {beside}", f"board {name} {beside}", f"board {name} {ship}"),
            *(f"jump {name}", f"land {name}", f"pick {name}", f"sail {ship} {near(ship)}"),
            *(f"play {back}", f"play {back} {lair} {near(ship)}"),
            *(
                f"steer {creature} {lair} {near(lair)}",
                f"steer ship {ship} {near(ship)}",
                "defend",
                "allow",
                "done",
            ),
        ]

    def misspell(action):
        words = str(action).split()
        index = rng.randrange(len(words))
        if words[index] in HEXES:
            words[index] = near(words[index])
        elif words[index] in everyone:
            words[index] = rng.choice(own)
        else:
            words[index] = rng.choice(["move", "board", "jump", "land", "6", *PIECES, *BACKS])
        return " ".join(words)

    verbs = tuple({action.verb for action in legal})
    texts = spell()
    texts += [text for _ in range(count // 4) for text in spell() if text.startswith(verbs)]
    texts += [misspell(rng.choice(legal)) for _ in range(count if legal else 0)]
    return [action for action in map(_parsed, dict.fromkeys(texts)) if action]


def _parsed(text):
    try:
        return parse(text)
    except BadNotation:
        return None
