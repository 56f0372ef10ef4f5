"""python -m games.bots.training --seed 1"""

import json
import platform
import time
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import asdict
from pathlib import Path

import numpy as np

from games.bots.learned.model import WEIGHTS
from games.bots.training.course import Course, Schedule
from games.engine import rulesets


def train(name: str, schedule: Schedule, seed: int, folder: Path) -> None:
    """Writes the weights, and beside them how they were made."""
    rules, began, errors = rulesets.named(name), time.process_time(), []
    folder.mkdir(parents=True, exist_ok=True)
    for number, (model, error, saved) in enumerate(Course(rules, schedule, seed), start=1):
        errors.append(round(error, 4))
        seconds = round(time.process_time() - began)
        print(
            f"{name}, round {number}: Brier {error:.4f}, saved {saved:.1%}, {seconds} s", flush=True
        )
        model.save(folder / f"{name}.npz")
        arguments = (
            f"--ruleset {name} --seed {seed} --rounds {schedule.rounds} --tables {schedule.tables}"
        )
        making = {
            "command": f"python -m games.bots.training {arguments}",
            "rules_version": rules.version,
            "schedule": asdict(schedule),
            "rounds_done": number,
            "processor_seconds": seconds,
            "python": platform.python_version(),
            "numpy": np.__version__,
            "machine": platform.machine(),
            "brier_by_round": errors,
        }
        (folder / f"{name}.json").write_text(json.dumps(making, indent=2) + "\n")


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 10_000:
        raise ArgumentTypeError("give a number from 1 to 10000")
    return int(text)


def main() -> None:
    parser = ArgumentParser("python -m games.bots.training", description="Train the expert afresh.")
    add = parser.add_argument
    add("--ruleset", choices=list(rulesets.CURRENT), help="default: each in turn")
    add("--seed", type=int, default=1)
    add("--rounds", type=_count, default=Schedule.rounds)
    add("--tables", type=_count, default=Schedule.tables, help="in each round")
    add("--out", type=Path, default=WEIGHTS, help="default: over the shipped weights")
    given = parser.parse_args()
    for name in [given.ruleset] if given.ruleset else rulesets.CURRENT:
        train(name, Schedule(rounds=given.rounds, tables=given.tables), given.seed, given.out)


if __name__ == "__main__":
    main()
