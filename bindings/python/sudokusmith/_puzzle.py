"""A puzzle, with a pack's fields as attributes."""

from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._json import encode
from ._step import Step, read_step


@dataclass(frozen=True, kw_only=True)
class Solved:
    """Givens with exactly one solution. Grids are in reading order, with `.` for a blank."""

    id: str
    puzzle: str
    solution: str
    clues: int
    size: int = 9
    variant: str = "classic"
    regions: str | None = None
    """A jigsaw's regions, one symbol a cell."""

    def __str__(self) -> str:
        return self.puzzle

    def svg(self) -> str:
        """A picture of the givens."""
        return ask(self, None, "svg")

    def solution_svg(self) -> str:
        """A picture of the solution."""
        return ask(self, None, "solution_svg")

    def step_svg(self, index: int) -> str:
        """A picture of one step of the human solve, counted from 0."""
        return ask(self, None, {"step_svg": index})

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(frozen=True, kw_only=True)
class Puzzle(Solved):
    """A puzzle with its grade."""

    index: int | None = None
    """Its number, if it comes from a pack."""
    rating: float
    """The value of the hardest step on the Sudoku Explainer 1.2.1 scale."""
    difficulty: str
    hardest: str | None
    """The technique of the hardest step; `None` for a full grid."""
    techniques: dict[str, int] = field(hash=False)
    """How many steps use each technique."""
    minutes: float | None = None
    """The estimated solving time of a classic 9x9 puzzle, if it was asked for."""
    steps: list[Step] | None = field(default=None, hash=False, repr=False)
    """The human solve, if it was asked for."""


def read_puzzle(fields: dict[str, Any]) -> Puzzle:
    if "steps" in fields:
        fields = {**fields, "steps": [read_step(step) for step in fields["steps"]]}
    # A frozen dataclass's constructor sets each field in turn, which is several times slower.
    puzzle = object.__new__(Puzzle)
    object.__setattr__(puzzle, "__dict__", fields)
    return puzzle


def ask(grid: object, variant: str | None, question: object) -> str:
    if isinstance(grid, Solved):
        grid = {"puzzle": grid.puzzle, "variant": grid.variant, "regions": grid.regions}
    return _native.ask(grid if isinstance(grid, str) else encode(grid), variant, encode(question))
