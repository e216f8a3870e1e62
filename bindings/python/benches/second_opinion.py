"""Orders our puzzles by an independent estimate. It needs `pip install pencilmark`."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import pairwise, product
from multiprocessing import Pool
from statistics import median

import sudokusmith

PUZZLES = 100
# The package takes several seconds over each.
KILLERS = 20
MARKED = 8
MOST_SECONDS = 0.3
MARKED_RULES = [
    "thermo",
    "arrow",
    "partial-kropki",
    "partial-xv",
    "greater-than",
    "odd-even",
    "whispers",
    "renban",
]


def as_rule(constraint: sudokusmith.Constraint) -> dict[str, object]:
    kind, cells = constraint.kind, names(constraint.cells)
    match kind:
        case "arrow":
            return {"type": "arrow", "bulb": cells[:1], "lines": [cells[1:]]}
        case "white-dot" | "black-dot":
            return {"type": "edge", "kind": "kropki", "color": kind[:5], "cells": cells}
        case "x" | "v":
            return {"type": "edge", "kind": "xv", "letter": kind.upper(), "cells": cells}
        case "greater":
            return {"type": "edge", "kind": "less", "cells": cells[::-1]}
        case "odd" | "even":
            return {"type": "cell", "kind": kind, "cells": cells}
        case _:
            return {"type": "line", "kind": kind, "cells": cells}


def names(cells: list[int]) -> list[str]:
    return [f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells]


def estimate(field: str, puzzle: sudokusmith.Puzzle) -> float:
    pencilmark = import_module("pencilmark")
    grid = pencilmark.from_string(puzzle.puzzle)
    for cage in puzzle.cages or []:
        grid["rules"].append({"type": "cage", "sum": cage.sum, "cells": names(cage.cells)})
    grid["rules"].extend(map(as_rule, puzzle.constraints or []))
    return float(pencilmark.rate(grid, fields=[field], max_seconds=MOST_SECONDS)[field])


def compare(field: str, packs: dict[str, sudokusmith.Pack]) -> None:
    rate: Callable[[sudokusmith.Puzzle], float] = partial(estimate, field)
    with Pool() as pool:
        estimates = {name: pool.map(rate, pack.puzzles) for name, pack in packs.items()}
    for below, name in pairwise(estimates):
        pairs = list(product(estimates[below], estimates[name]))
        share = sum(lower < higher for lower, higher in pairs) / len(pairs)
        medians = f"{median(estimates[below]):.1f} and {median(estimates[name]):.1f}"
        print(f"{field}: {below} < {name} in {share:.0%} of pairs; medians {medians}")


if __name__ == "__main__":
    make = partial(sudokusmith.generate, count=PUZZLES, seed="x")
    compare("time", {f"level {level}": make(level=level) for level in range(1, 8)})
    compare("time", {f"6x6 level {level}": make(level=level, size=6) for level in range(1, 8)})
    make_killers = partial(make, variant="killer", count=KILLERS)
    compare("time", {f"killer level {level}": make_killers(level=level) for level in range(1, 8)})
    bands = ["easy", "medium", "hard", "expert"]
    compare("difficulty", {f"{band} killer": make_killers(band) for band in bands})
    for rule in MARKED_RULES:
        make_marked = partial(make, variant=rule, count=MARKED)
        compare(
            "time", {f"{rule} level {level}": make_marked(level=level) for level in (1, 3, 5, 7)}
        )
