"""What can be asked of one grid."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias

from ._puzzle import Puzzle, Solved, ask, read_puzzle
from ._shape import Shape, read_shape
from ._step import Step, read_step

Extra: TypeAlias = Literal["minutes", "steps"]
Grid: TypeAlias = str | Solved | Mapping[str, object] | Iterable[Iterable[int]]
"""Text in any format that the command reads, a puzzle, a pack's fields, or rows of numbers."""


def solve(grid: Grid, *, variant: str | None = None) -> Solved:
    """The grid with its solution. Raises `PuzzleError` unless there is exactly one."""
    return Solved(**_report(grid, variant, "solve"))


def grade(grid: Grid, *, variant: str | None = None, extras: Sequence[Extra] = ()) -> Puzzle:
    """The grid with its solution, rating and techniques."""
    return read_puzzle(_report(grid, variant, {"grade": extras}))


def explain(grid: Grid, *, variant: str | None = None) -> Puzzle:
    """The graded puzzle with `steps`, its human solve."""
    return grade(grid, variant=variant, extras=["steps"])


def hint(grid: Grid, position: str | None = None, *, variant: str | None = None) -> list[Step]:
    """The steps up to the next placement. `PuzzleError` names a position's wrong cells."""
    return [read_step(step) for step in _report(grid, variant, {"hint": position})["steps"]]


def shape(grid: Grid, *, variant: str | None = None) -> Shape:
    """The houses of any grid, and the peers of each of its cells."""
    return read_shape(json.loads(ask(grid, variant, "shape")))


def _report(grid: Grid, variant: str | None, question: object) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(ask(grid, variant, question))
    del report["status"]
    return report
