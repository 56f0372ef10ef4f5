"""The rules, as plain Python: no Django, no I/O, no clock and no global randomness.

Start with `ruleset`, the loop that runs any game, and then read a game in `rulesets`.

    What a game is made of    hexes, pieces, box, effects, species, state, actions, events
    What the rulesets share   survey, changes, turns, meetings, dolphins, leading, repertoire,
                              violations, explaining, guessing
    Around a game             chance, course, rehearsal, routes
    As text                   notation, spelling, position, record, replay, text, errors
"""
