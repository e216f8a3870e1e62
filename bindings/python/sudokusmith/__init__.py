"""Sudoku puzzles at the difficulty asked for, with exact Sudoku Explainer ratings."""

from ._errors import InputError, PuzzleError, SearchError
from ._examine import all_steps, explain, grade, hint, shape, solve
from ._generate import generate, stream
from ._pack import Pack, load, merge
from ._puzzle import Puzzle, Solved
from ._shape import Cage, Constraint, House, Shape
from ._step import HouseRef, Link, Mark, Reason, Square, Step, StepsOnOffer
from ._stream import Stream, save
from ._techniques import Technique, techniques

__all__ = [
    "Cage",
    "Constraint",
    "House",
    "HouseRef",
    "InputError",
    "Link",
    "Mark",
    "Pack",
    "Puzzle",
    "PuzzleError",
    "Reason",
    "SearchError",
    "Shape",
    "Solved",
    "Square",
    "Step",
    "StepsOnOffer",
    "Stream",
    "Technique",
    "all_steps",
    "explain",
    "generate",
    "grade",
    "hint",
    "load",
    "merge",
    "save",
    "shape",
    "solve",
    "stream",
    "techniques",
]
