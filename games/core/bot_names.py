"""What a bot is called. A name follows from its level and its seat, so none is stored."""

from django.utils.translation import gettext_lazy as _

# One for each seat. They are proper names, the same in every language, and none is a person's,
# a colour or a piece of the games.
_NAMES = {
    "random": ("Flotsam", "Jetsam", "Drift", "Foam", "Spray", "Ripple"),
    "easy": ("Sprat", "Limpet", "Krill", "Mussel", "Pebble", "Bubble"),
    "normal": ("Puffin", "Kelp", "Turbot", "Gannet", "Walrus", "Lobster"),
    "hard": ("Squall", "Riptide", "Typhoon", "Monsoon", "Breaker", "Gust"),
    "expert": ("Abyss", "Fathom", "Sextant", "Trident", "Tsunami", "Compass"),
}
_LABELLED = {
    # Translators: Keep "bot)" at the end, which no person's name may have, and keep it short.
    "random": _("%(name)s (random bot)"),
    "easy": _("%(name)s (easy bot)"),
    "normal": _("%(name)s (normal bot)"),
    "hard": _("%(name)s (hard bot)"),
    "expert": _("%(name)s (expert bot)"),
}


def bot_name(level: str, seat: int) -> str:
    """The label is part of the name, so that plain text has it too."""
    return _LABELLED[level] % {"name": _NAMES[level][seat - 1]}
