import pytest

from accounts.allowances import Allowance, TooManyRequests, spend_all
from tests.races import at_once

THREE_A_MINUTE = Allowance("trial", most=3, seconds=60)


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to("2031-01-15 12:00:00Z", tick=False)
    return time_machine


def wait_for(*allowances):
    """Spend them, and give 0 or else the seconds to wait."""
    try:
        spend_all(*((allowance, "ada") for allowance in allowances))
    except TooManyRequests as refusal:
        return refusal.retry_after
    return 0


def test_a_new_minute_on_the_clock_does_not_double_an_allowance(clock):
    clock.shift(59)
    assert [wait_for(THREE_A_MINUTE) for _ in range(3)] == [0, 0, 0]
    clock.shift(2)
    assert wait_for(THREE_A_MINUTE) == 54


def test_the_promised_wait_is_right_however_often_one_tries_meanwhile(clock):
    for _ in range(3):
        THREE_A_MINUTE.spend("ada")
        clock.shift(10)
    for seconds_left in range(30, 0, -1):
        with pytest.raises(TooManyRequests) as refusal:
            THREE_A_MINUTE.spend("ada")
        assert refusal.value.retry_after == seconds_left
        clock.shift(1)
    assert [wait_for(THREE_A_MINUTE) for _ in range(2)] == [0, 10]


def test_of_many_at_once_exactly_the_allowance_get_through():
    outcomes = at_once(*[lambda: THREE_A_MINUTE.spend("ada")] * 20)
    assert outcomes.count(None) == 3


def test_of_two_allowances_the_longer_wait_is_told_and_a_refusal_costs_neither():
    hourly = Allowance("hourly", most=1, seconds=3600)
    assert [wait_for(THREE_A_MINUTE, hourly) for _ in range(3)] == [0, 3600, 3600]
    assert [wait_for(THREE_A_MINUTE) for _ in range(3)] == [0, 0, 60]
    assert wait_for(THREE_A_MINUTE, hourly) == 3600


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(1, "1 second"), (119, "119 seconds"), (121, "3 minutes"), (7201, "3 hours")],
)
def test_a_wait_is_rounded_up(seconds, words):
    assert TooManyRequests(seconds).advice == f"Try again in {words}."
