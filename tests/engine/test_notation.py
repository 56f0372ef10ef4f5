import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.actions import Action, Move
from games.engine.errors import BadNotation
from games.engine.notation import parse

SPELLINGS = [
    *("place F5", "place 4 F5", "place green 4 F5", "launch E3", "move red1 F4", "board red10 E3"),
    *("jump red1", "land orange7", "sail E3 E2", "play wind", "play move-shark E3 A5", "sink F12"),
    *("pick red1", "steer shark E3 E2", "steer ship E3 E2", "defend", "allow", "done", "resign 2"),
    *("undo", "note pause", "note timeout 2", "note replace 2 bot"),
]
WORDS = sorted({word for text in SPELLINGS for word in text.split()})


@pytest.mark.parametrize("text", SPELLINGS)
def test_an_action_is_spelt_as_it_was_read(text):
    assert str(parse(text)) == text


def test_every_kind_of_action_has_a_spelling():
    assert {type(parse(text)) for text in SPELLINGS} == set(Action.__subclasses__())


def test_letter_case_and_extra_spaces_are_ignored():
    assert parse("\t MOVE  Red1\u00a0f4 \r\n") == Move("red1", "F4")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "The action is empty"),
        (
            "swim red1 F4",
            "“swim” is not one of the actions. Begin with one of these words: place, ",
        ),
        ("move red1", "Write that action like this: move red1 F4"),
        ("done now", "Write that action like this: done"),
        ("resign", "Write that action like this: resign 2"),
        ("sink A1", "“a1” is not a hex of the board"),
        ("jump red0", "“red0” is not an explorer"),
        ("place -1 F5", "“-1” is not a small whole number"),
        ("place ² F5", "“²” is not a small whole number"),
        ("place pink 1 F5", "“pink” is not a colour. The colours are: red, blue"),
        ("play volcano", "“volcano” is not a tile that a hand can hold. Those are: dolphin, wind"),
        ("steer starfish E3 E2", "The dice never move a “starfish”"),
        ("sink {hex}", "“{hex}” is not a hex"),
        ("sink F\x003", "unprintable character"),
        ("sink \ud800", "unprintable character"),
        ("sink " + "F" * 76, "at most 80 characters"),
    ],
    ids=ascii,
)
def test_text_that_is_no_action_is_told_why(text, cause):
    with pytest.raises(BadNotation) as error:
        parse(text)
    assert cause in str(error.value)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(st.characters(), max_size=5), max_size=4))
def test_any_text_reads_back_or_gets_a_printable_error(words):
    try:
        action = parse(" ".join(words))
    except BadNotation as error:
        message = str(error)
    else:
        message = str(action)
        assert parse(message) == action
    assert message.isprintable()
