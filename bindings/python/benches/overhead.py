"""Times the package against the command, on one thread: `overhead.py PATH/TO/sudokusmith`."""

import gc
import subprocess
import sys
from timeit import timeit

import sudokusmith

RUNS = {"beginner": 10_000, "hard": 500}
ROUNDS = 15


def compare(command: str, difficulty: str, count: int) -> None:
    flags = f"generate -d {difficulty} -n {count} --seed x -j 1 -f json".split()

    def pack() -> sudokusmith.Pack:
        return sudokusmith.generate(difficulty, count, seed="x", threads=1)

    ways = {
        "command": lambda: subprocess.run([command, *flags], stdout=subprocess.DEVNULL, check=True),
        "generate": pack,
        "generate and read": lambda: list(pack()),
    }
    # The three take turns, so that a change in the machine's speed affects them alike.
    rounds = [[timeit(way, gc.enable, number=1) for way in ways.values()] for _ in range(ROUNDS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for name, seconds in zip(ways, best, strict=True):
        print(f"{difficulty:9}{name:18}{best[0] / seconds:5.2f} times the command's speed")


if __name__ == "__main__":
    for difficulty, count in RUNS.items():
        compare(sys.argv[1], difficulty, count)
