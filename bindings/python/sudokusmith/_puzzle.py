"""A puzzle, with a pack's fields as attributes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from . import _native
from ._json import encode
from ._language import Language, code_or_text
from ._shape import Cage, Constraint, with_lists
from ._step import Step, read_step
from ._techniques import Ladder

Grid: TypeAlias = "str | Solved | Mapping[str, object] | Iterable[Iterable[int]]"
"""Text in any format that the command reads, a puzzle, a pack's fields, or rows of numbers."""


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
    cages: list[Cage] | None = field(default=None, hash=False, repr=False)
    """A killer's cages."""
    constraints: list[Constraint] | None = field(default=None, hash=False, repr=False)
    """Its lines, dots and other marks."""
    marks: str | None = None
    """The pencil marks that it starts from, if it has its own: a place for each digit of a cell."""

    def __str__(self) -> str:
        return self.puzzle

    def svg(self, *, symbols: str | None = None) -> str:
        """A picture of the givens."""
        return ask(self, None, "svg", symbols=symbols)

    def solution_svg(self, *, symbols: str | None = None) -> str:
        """A picture of the solution."""
        return ask(self, None, "solution_svg", symbols=symbols)

    def step_svg(
        self,
        index: int,
        *,
        position: "Grid | None" = None,
        all: bool = False,
        only: Sequence[str] = (),
        ladder: Ladder | None = None,
        language: Language = None,
        symbols: str | None = None,
    ) -> str:
        """A picture of one step, counted from 0.

        It is a step of `all_steps` with `all` or `only`, else of the `hint` from a `position`, and
        else of the solve that `explain` gives.
        """
        step = {"step_svg": {"index": index, "all": all}}
        return ask(self, None, step, position, language, only=only, ladder=ladder, symbols=symbols)

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(frozen=True, kw_only=True)
class Puzzle(Solved):
    """A puzzle with its grade."""

    index: int | None = None
    """Its number, if it comes from a pack."""
    date: str | None = None
    """Its day in a calendar, as `YYYY-MM-DD`."""
    rating: float
    """The value of the hardest step on the Sudoku Explainer 1.2.1 scale."""
    difficulty: str
    hardest: str | None
    """The technique of the hardest step; `None` for a full grid."""
    techniques: dict[str, int] = field(hash=False)
    """How many steps use each technique."""
    minutes: float | None = None
    """The estimated solving time of a classic 9x9 puzzle, if it was asked for."""
    level: int | None = None
    """How hard it is for a person, from 1 to 8, if it was asked for."""
    pearl: float | None = None
    """The value of the hardest step up to the first digit written, if it was asked for."""
    diamond: float | None = None
    """The value of the first step, if it was asked for."""
    needs: str | None = None
    """The highest technique that a player needs, if the position was asked for."""
    position: str | None = field(default=None, repr=False)
    """The pencil marks at which `needs` is first the next step."""
    canonical: str | None = None
    """A fingerprint that equivalent puzzles share, and no others, if it was asked for."""
    steps: list[Step] | None = field(default=None, hash=False, repr=False)
    """The human solve, if it was asked for."""
    ladder: Ladder | None = None
    """The ladder of `steps`, unless it is Explainer's."""


def read_puzzle(fields: dict[str, Any]) -> Puzzle:
    fields = with_lists(fields)
    if "steps" in fields:
        fields = {**fields, "steps": [read_step(step) for step in fields["steps"]]}
    # A frozen dataclass's constructor sets each field in turn, which is several times slower.
    puzzle = object.__new__(Puzzle)
    object.__setattr__(puzzle, "__dict__", fields)
    return puzzle


def ask(
    grid: Grid,
    variant: str | None,
    what: object,
    position: "Grid | None" = None,
    language: Language = None,
    **options: object,
) -> str:
    question = {"ask": what, "position": None if position is None else _text(position), **options}
    return _native.ask(_text(grid), variant, encode(question), code_or_text(language))


def _text(grid: Grid) -> str:
    if isinstance(grid, Solved):
        # The id tells the reader that the cells are in the usual symbols.
        names = ["id", "puzzle", "marks", "variant", "regions", "cages", "constraints"]
        grid = {name: getattr(grid, name) for name in names}
    return grid if isinstance(grid, str) else encode(grid)
