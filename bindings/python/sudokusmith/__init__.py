"""Sudoku puzzles at the difficulty asked for, with exact Sudoku Explainer ratings."""

from ._errors import InputError, PuzzleError, SearchError
from ._examine import explain, grade, hint, shape, solve
from ._generate import generate
from ._pack import Pack, load, merge
from ._puzzle import Puzzle, Solved
from ._shape import House, Shape
from ._step import Link, Mark, Square, Step

__all__ = [
    "House",
    "InputError",
    "Link",
    "Mark",
    "Pack",
    "Puzzle",
    "PuzzleError",
    "SearchError",
    "Shape",
    "Solved",
    "Square",
    "Step",
    "explain",
    "generate",
    "grade",
    "hint",
    "load",
    "merge",
    "shape",
    "solve",
]
