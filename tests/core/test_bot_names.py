import pytest
from django.conf import settings
from django.utils import translation

from accounts import names
from games.core.bot_names import bot_name
from games.core.models.seat import BOT_NAMES
from games.engine.pieces import COLOURS
from tests.accounts.factories import UserFactory
from tests.tables import start_game


def every_name():
    return [bot_name(level, seat) for level in BOT_NAMES for seat in range(1, len(COLOURS) + 1)]


@pytest.mark.django_db
def test_bots_of_one_level_are_told_apart_and_say_what_they_are():
    game = start_game(users=[UserFactory(username="Ada"), "hard", "hard", "easy"], seed=1)
    assert [seat.name for seat in game.seats.all()] == [
        "Ada",
        "Riptide (hard bot)",
        "Typhoon (hard bot)",
        "Mussel (easy bot)",
    ]


def test_no_two_bots_share_a_name_even_without_its_label():
    assert len({name.split()[0] for name in every_name()}) == len(every_name())


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_a_name_fits_a_record_that_is_to_be_imported(language):
    with translation.override(language):
        assert max(map(len, every_name())) <= names.MAX_LENGTH
