"""Bots gone wrong. They run in the bots' processes, so this module imports no Django."""

import os
import time

from games.bots import thinking
from games.engine.actions import Sink


def raising(*question):
    raise ZeroDivisionError


def cheating(*question):
    return Sink("A1")


def dying(*question):
    os._exit(1)


def stuck_when_hard(level, *question):
    if level == "hard":
        time.sleep(600)
    return thinking.choose(level, *question)
