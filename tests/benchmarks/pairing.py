"""How long pairing takes, and how good it is: python -m tests.benchmarks.pairing"""

import time

from games.tournaments.pairing import pair
from tests.tournaments.fields import mean_gap, repeats, rounds_of, spread

ALLOWED = range(2, 7)
CASES = [(9, 4, 4), (16, 4, 4), (23, 4, 4), (40, 4, 4), (41, 6, 6)]
CASES += [(256, full, 12) for full in ALLOWED]


def main():
    print("players  size  rounds  slowest round  repeats  first seats  small tables  gap in points")
    for count, full, rounds in CASES:
        pairings, slowest = [], 0
        for pairing, points, earlier in rounds_of(count, full, ALLOWED, rounds):
            began = time.process_time()
            pair(points, earlier, full, ALLOWED, "timed")
            slowest = max(slowest, time.process_time() - began)
            pairings.append(pairing)
        print(
            f"{count:7}  {full:4}  {rounds:6}  {slowest:11.2f} s  {repeats(pairings):7}",
            f"{spread(count, pairings, 'first_seats'):12}",
            f"{spread(count, pairings, 'small_tables'):13}",
            f"{mean_gap(pairing.tables, points):14.2f}",
        )


if __name__ == "__main__":
    main()
