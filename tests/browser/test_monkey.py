"""Whatever the fingers and the line do, the board is true and only what was meant is played."""

import pytest

from tests.browser.boards import DROPPED
from tests.browser.finger import PHONE
from tests.browser.monkey import Monkey
from tests.browser.staging import stage

pytestmark = pytest.mark.own_server(ATLANTIS_REQUESTS_A_MINUTE="0")
TO_SINK = "state.turn > 4 and state.seat == 1 and state.step == 'sink'"


def let_loose(page, server, seed, **table):
    Monkey.prepare(page)
    stage(server, [page], TO_SINK, seed=seed, players=1, bots=["easy"], level="easy", **table)
    return Monkey(server, page, seed)


@pytest.fixture
def page(new_page):
    return new_page(390, expected_errors=[*DROPPED, "htmx:"], **PHONE)


def test_a_monkey_in_every_weather(page, server):
    monkey = let_loose(page, server, seed=1)
    monkey.play(spells=5)
    assert monkey.check() > 0


@pytest.mark.thorough
@pytest.mark.parametrize(("seed", "ruleset"), [(2, "survive"), (3, "escape"), (4, "survive")])
def test_a_monkey_for_longer(page, server, seed, ruleset):
    monkey = let_loose(page, server, seed, ruleset=ruleset)
    monkey.play(spells=20)
    assert monkey.check() > 3


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("script", "sound", "broken", "complaint"),
    [
        ("table/selection", "needsCare || this.confirmsAll()", "false", "Not confirmed"),
        ("board/board", ": gone) this.#remove(name)", ": []) this.#remove(name)", "drawn wrongly"),
    ],
    ids=["nothing is confirmed", "a sunk tile stays"],
)
def test_the_monkey_finds_a_fault(page, server, script, sound, broken, complaint):
    def sabotage(route):
        answer = route.fetch()
        assert sound in answer.text()
        route.fulfill(response=answer, body=answer.text().replace(sound, broken))

    def try_it():
        monkey.play(spells=3)
        monkey.check()

    page.context.route(f"**/{script}.js", sabotage)
    monkey = let_loose(page, server, seed=1)
    with pytest.raises(AssertionError, match=complaint):
        try_it()
