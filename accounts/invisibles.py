"""Characters that draw nothing themselves, and the places where a name needs one."""

import regex

# Unicode's own list, and two blanks that it files under symbols.
ANY = r"[\p{Default_Ignorable_Code_Point}\u2800\U0001d159]"

_VIRAMA = r"\p{Canonical_Combining_Class=Virama}"
_MARKS = r"\p{Joining_Type=T}{0,4}"
_JOINS_ON = r"[\p{Joining_Type=D}\p{Joining_Type=L}]"
_JOINS_BACK = r"[\p{Joining_Type=D}\p{Joining_Type=R}]"
_PICTURE = r"\p{Extended_Pictographic}"

AT_WORK = "|".join(
    [
        # A non-joiner parts Persian letters that would run together (RFC 5892, A.1).
        rf"(?<={_JOINS_ON}{_MARKS})\u200c(?={_MARKS}{_JOINS_BACK})",
        # A joiner gives a word's last letter its joined shape.
        rf"(?<={_JOINS_ON}{_MARKS})\u200d(?!{_MARKS}{_JOINS_BACK})",
        # Either one picks the form of an Indic cluster (A.1 and A.2).
        rf"(?<={_VIRAMA})[\u200c\u200d]",
        rf"(?<=\p{{Letter}})[\u200c\u200d](?={_VIRAMA})",
        # Emoji (UTS 51): several as one, in colour or not, a keycap, and a region's flag.
        rf"(?<={_PICTURE}[\p{{Emoji_Modifier}}\ufe0f]?)\u200d(?={_PICTURE})",
        rf"(?<={_PICTURE})[\ufe0e\ufe0f]",
        r"(?<=[0-9#*])\ufe0f(?=\u20e3)",
        r"(?<=\U0001f3f4)[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,6}\U000e007f",
        # The variant of a character with which a Japanese or Mongolian name is written.
        r"(?<=\p{Unified_Ideograph})[\ufe00-\ufe02\U000e0100-\U000e01ef]",
        r"(?<=[\u1820-\u18aa][\u180b-\u180d\u180f]?)\u180e",
        r"(?<=[\u1820-\u18aa])[\u180b-\u180d\u180f]",
    ]
)
# Keyboards and pasting leave these behind: joiners, variation selectors and marks of direction.
STRAY = r"[\u200c-\u200f\u061c\p{Variation_Selector}]"

_any = regex.compile(ANY)
_at_work = regex.compile(AT_WORK)
_repeated = regex.compile(rf"({STRAY})\1+")
_at_work_or_stray = regex.compile(f"({AT_WORK})|{STRAY}")
# Python's tables are older than a phone's emoji, and it calls unprintable what it does not know.
_emoji = regex.compile(r"\p{Emoji}")


def without_any(text: str) -> str:
    return _any.sub("", text)


def without_strays(text: str) -> str:
    return _at_work_or_stray.sub(r"\1", _repeated.sub(r"\1", text))


def all_shows(text: str) -> bool:
    """Whether each character is drawn, or changes how its neighbours are."""
    rest = _at_work.sub("", text)
    return not _any.search(rest) and _emoji.sub("", rest).isprintable()
