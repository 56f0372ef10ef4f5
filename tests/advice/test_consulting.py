import os
import signal
import subprocess
import sys

import pytest

from games.advice import consulting
from games.advice.consulting import Busy, consult


@pytest.fixture(autouse=True)
def no_process_left():
    yield
    consulting._thinker.stop()


def test_thinking_is_done_in_another_process_which_is_replaced_if_it_dies():
    first = consult(os.getpid)
    assert first not in (os.getpid(), None)
    with pytest.raises(Busy):
        consult(os.kill, first, signal.SIGKILL)
    assert consult(os.getpid) != first


def test_a_crowd_is_turned_away_and_not_queued():
    for _ in range(consulting.MOST_WAITING):
        consulting._places.acquire()
    try:
        with pytest.raises(Busy):
            consult(os.getpid)
    finally:
        consulting._places.release(consulting.MOST_WAITING)


def test_the_pages_that_ask_load_no_numpy():
    code = (
        "import sys, django; django.setup(); import games.urls, games.jobs; games.jobs.jobs();"
        "from games.review.findings import weights_of; weights_of('survive');"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
