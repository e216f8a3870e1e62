"""Orders our puzzles by an independent estimate. It needs `pip install pencilmark`."""

from importlib import import_module
from itertools import pairwise, product
from multiprocessing import Pool
from statistics import median

import sudokusmith

PUZZLES = 100
MOST_SECONDS = 2.0


def estimate(puzzle: sudokusmith.Puzzle) -> float:
    """The minutes that the `pencilmark` package expects."""
    pencilmark = import_module("pencilmark")
    grid = pencilmark.from_string(puzzle.puzzle)
    return float(pencilmark.rate(grid, fields=["time"], max_seconds=MOST_SECONDS)["time"])


def compare(packs: dict[str, sudokusmith.Pack]) -> None:
    with Pool() as pool:
        estimates = {name: pool.map(estimate, pack.puzzles) for name, pack in packs.items()}
    for below, name in pairwise(estimates):
        pairs = list(product(estimates[below], estimates[name]))
        share = sum(lower < higher for lower, higher in pairs) / len(pairs)
        medians = f"{median(estimates[below])} and {median(estimates[name])}"
        print(f"{name} is slower than {below} in {share:.0%} of pairs; medians {medians}")


if __name__ == "__main__":
    compare(
        {f"level {n}": sudokusmith.generate(level=n, count=PUZZLES, seed="x") for n in range(1, 9)}
    )
