"""python -m games.bots.training --seed 1"""

import json
import platform
import time
from argparse import ArgumentParser, ArgumentTypeError
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from pathlib import Path

from games.bots.learned.model import WEIGHTS
from games.bots.training.course import Course, Schedule
from games.engine import rulesets

MOST_GAMES = 10_000_000


def train(name: str, schedule: Schedule, seed: int, folder: Path) -> None:
    """Writes the weights, and beside them how they were made."""
    rules, began, errors = rulesets.named(name), time.process_time(), []
    folder.mkdir(parents=True, exist_ok=True)
    for model, games, error, saved in Course(rules, schedule, seed):
        errors.append(round(error, 4))
        seconds = round(time.process_time() - began)
        print(
            f"{name}, {games} games: Brier {error:.4f}, saved {saved:.1%}, {seconds} s", flush=True
        )
        model.save(folder / f"{name}.npz")
        arguments = f"--ruleset {name} --seed {seed} --games {schedule.games}"
        making = {
            "command": f"python -m games.bots.training {arguments}",
            "rules_version": rules.version,
            "schedule": asdict(schedule),
            "games_played": games,
            "processor_seconds": seconds,
            "python": platform.python_version(),
            "numpy": version("numpy"),
            "numba": version("numba"),
            "machine": platform.machine(),
            "brier_by_round": errors,
        }
        (folder / f"{name}.json").write_text(json.dumps(making, indent=2) + "\n")


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_GAMES:
        raise ArgumentTypeError(f"give a number from 1 to {MOST_GAMES}")
    return int(text)


def main() -> None:
    parser = ArgumentParser("python -m games.bots.training", description="Train the expert afresh.")
    add = parser.add_argument
    add("--ruleset", choices=list(rulesets.CURRENT), help="default: both, each on a core")
    add("--seed", type=int, default=1)
    add("--games", type=_count, default=Schedule.games, help="of each ruleset")
    add("--out", type=Path, default=WEIGHTS, help="default: over the shipped weights")
    given = parser.parse_args()
    names = [given.ruleset] if given.ruleset else list(rulesets.CURRENT)
    run = partial(train, schedule=Schedule(games=given.games), seed=given.seed, folder=given.out)
    with ProcessPoolExecutor(len(names)) as pool:
        list(pool.map(run, names))


if __name__ == "__main__":
    main()
