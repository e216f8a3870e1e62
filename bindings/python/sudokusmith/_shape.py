"""The rules of a grid. Rows and columns count from 1."""

from dataclasses import dataclass, field
from typing import Any

from ._step import Square


@dataclass(frozen=True, slots=True)
class House:
    """A group of cells that holds every digit once."""

    kind: str
    """`box`, `column`, `row`, `diagonal` or `window`. A jigsaw's regions are its boxes."""
    number: int
    """Its place among the houses of its kind, from 1."""
    cells: list[Square]


@dataclass(frozen=True, slots=True)
class Cage:
    """Cells of a killer whose digits all differ, and add up to `sum`."""

    sum: int
    cells: list[int]
    """Counted from 0 in reading order."""


@dataclass(frozen=True, slots=True)
class Constraint:
    """A line, a dot or another mark, such as a `thermo`. Only one outside the grid has a `sum`."""

    kind: str
    cells: list[int]
    """Counted from 0 in reading order."""
    sum: int | None = None


@dataclass(frozen=True, slots=True)
class Shape:
    """What it takes to draw a board and to check a player's moves."""

    size: int
    side: int = field(repr=False, kw_only=True)
    """The rows and columns of the whole board: the size, or 21 for a samurai."""
    variant: str
    instructions: str = field(repr=False)
    """How to play it, in English."""
    houses: list[House] = field(repr=False)
    peers: dict[Square, list[Square]] = field(repr=False)
    """For each cell, the other cells that cannot hold the same digit."""
    cages: list[Cage] = field(default_factory=list, repr=False)
    constraints: list[Constraint] = field(default_factory=list, repr=False)


def with_lists(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields, with any cages and constraints as objects."""
    for name, read in (("cages", Cage), ("constraints", Constraint)):
        if name in fields:
            fields = {**fields, name: [read(**item) for item in fields[name]]}
    return fields


def read_shape(fields: dict[str, Any]) -> Shape:
    fields = with_lists(fields)
    lines = range(1, fields["side"] + 1)
    cells = [Square(row, col) for row in lines for col in lines]
    return Shape(
        size=fields["size"],
        side=fields["side"],
        variant=fields["variant"],
        instructions=fields["instructions"],
        houses=[
            House(house["kind"], house["number"], _read_squares(house["cells"]))
            for house in fields["houses"]
        ],
        peers={
            cell: _read_squares(own)
            for cell, own in zip(cells, fields["peers"], strict=True)
            if own
        },
        cages=fields.get("cages", []),
        constraints=fields.get("constraints", []),
    )


def _read_squares(squares: list[dict[str, int]]) -> list[Square]:
    return [Square(**square) for square in squares]
