"""A step of a human solve. Rows, columns and digits count from 1."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Square:
    """A cell."""

    row: int
    col: int


@dataclass(frozen=True, slots=True)
class Mark:
    """A digit in a cell. `A` is 10."""

    row: int
    col: int
    digit: int


@dataclass(frozen=True, slots=True)
class Link:
    """One arrow of a chain. A strong link makes `to` true; any other makes it false."""

    from_: Mark
    to: Mark
    strong: bool


@dataclass(frozen=True, slots=True)
class HouseRef:
    """Names one of a shape's houses."""

    kind: str
    number: int


@dataclass(frozen=True, slots=True)
class Reason:
    """Which sentence a step is, and what fills it in. It is the same in every language."""

    key: str
    values: dict[str, Any]
    """By slot, as in a pack's JSON."""


@dataclass(frozen=True, slots=True)
class Step:
    """What a step changes, what to highlight, and why it holds."""

    technique: str
    rating: float
    place: list[Mark]
    remove: list[Mark]
    cells: list[Square]
    candidates: list[Mark]
    chain: list[Link]
    text: str
    nudge: str | None = None
    """Where to look and for what. A step from before pack version 3 has nothing from here on."""
    reason: Reason | None = field(default=None, repr=False)
    houses: list[HouseRef] | None = None
    cages: list[int] | None = None
    """In a killer, the cages of the argument by their places in the puzzle's list."""
    constraints: list[int] | None = None
    """The same for the puzzle's constraints."""

    def __str__(self) -> str:
        return self.text


class StepsOnOffer(list[Step]):
    """The steps on offer in one position, easiest first."""

    incomplete: list[str]
    """The techniques that may have more steps than these, because the list reached its limit."""


def read_step(fields: dict[str, Any]) -> Step:
    return Step(
        technique=fields["technique"],
        rating=fields["rating"],
        place=[Mark(**mark) for mark in fields["place"]],
        remove=[Mark(**mark) for mark in fields["remove"]],
        cells=[Square(**square) for square in fields["cells"]],
        candidates=[Mark(**mark) for mark in fields["candidates"]],
        chain=[
            Link(Mark(**link["from"]), Mark(**link["to"]), link["strong"])
            for link in fields["chain"]
        ],
        text=fields["text"],
        nudge=fields.get("nudge"),
        reason=Reason(**fields["reason"]) if "reason" in fields else None,
        houses=[HouseRef(**house) for house in fields["houses"]] if "houses" in fields else None,
        cages=fields.get("cages"),
        constraints=fields.get("constraints"),
    )
