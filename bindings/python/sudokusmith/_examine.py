"""What can be asked of one grid."""

import json
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from ._language import Language
from ._puzzle import Grid, Puzzle, Solved, ask, read_puzzle
from ._shape import Shape, read_shape, with_lists
from ._step import Step, StepsOnOffer, read_step
from ._techniques import Ladder

Extra: TypeAlias = Literal["level", "minutes", "pearl", "diamond", "position", "canonical", "steps"]


def solve(grid: Grid, *, variant: str | None = None, symbols: str | None = None) -> Solved:
    """The grid with its solution. Raises `PuzzleError` unless there is exactly one."""
    return Solved(**with_lists(_fields(ask(grid, variant, "solve", symbols=symbols))))


def grade(
    grid: Grid,
    *,
    variant: str | None = None,
    extras: Sequence[Extra] = (),
    ladder: Ladder | None = None,
    language: Language = None,
    symbols: str | None = None,
) -> Puzzle:
    """The grid with its solution, rating and techniques."""
    report = ask(grid, variant, {"grade": extras}, None, language, ladder=ladder, symbols=symbols)
    return read_puzzle(_fields(report))


def explain(
    grid: Grid,
    *,
    variant: str | None = None,
    ladder: Ladder | None = None,
    language: Language = None,
    symbols: str | None = None,
) -> Puzzle:
    """The graded puzzle with `steps`, its human solve, by default on the player's ladder."""
    report = ask(grid, variant, "explain", None, language, ladder=ladder, symbols=symbols)
    return read_puzzle(_fields(report))


def hint(
    grid: Grid,
    position: "Grid | None" = None,
    *,
    variant: str | None = None,
    ladder: Ladder | None = None,
    language: Language = None,
    symbols: str | None = None,
) -> list[Step]:
    """The steps from a player's digits or pencil marks up to the next placement.

    `PuzzleError` names the cells that are wrong, or whose true digit has been erased.
    """
    return _steps(ask(grid, variant, "hint", position, language, ladder=ladder, symbols=symbols))


def all_steps(
    grid: Grid,
    position: "Grid | None" = None,
    *,
    only: Sequence[str] = (),
    variant: str | None = None,
    ladder: Ladder | None = None,
    language: Language = None,
    symbols: str | None = None,
) -> StepsOnOffer:
    """Every step on offer in a position, easiest first, or `only` those of some techniques."""
    options = {"only": only, "ladder": ladder, "symbols": symbols}
    report = json.loads(ask(grid, variant, "all_steps", position, language, **options))
    steps = StepsOnOffer(map(read_step, report["steps"]))
    steps.incomplete = report.get("incomplete", [])
    return steps


def shape(grid: Grid, *, variant: str | None = None, symbols: str | None = None) -> Shape:
    """The houses of any grid, and the peers of each of its cells."""
    return read_shape(json.loads(ask(grid, variant, "shape", symbols=symbols)))


def _fields(report: str) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(report)
    del fields["status"]
    return fields


def _steps(report: str) -> list[Step]:
    return [read_step(step) for step in json.loads(report)["steps"]]
