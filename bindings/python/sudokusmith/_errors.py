"""The exceptions. The native module raises them by name."""

import json

from ._step import Mark


class InputError(ValueError):
    """An argument or file could not be understood, or a request contradicts itself."""


class SearchError(RuntimeError):
    """The search gave up. The message says what to loosen."""


class PuzzleError(ValueError):
    """A grid does not have exactly one solution, or a player's position is wrong."""

    status: str
    """`multiple`, `none`, `invalid`, `undecided`, or `unique` if the fault lies elsewhere."""
    solutions: list[str]
    """Two different solutions if the status is `multiple`, else none."""
    clash: list[Mark]
    """If the status is `none`: givens that allow no solution, none of which can be spared."""

    def __init__(self, report: str) -> None:
        super().__init__(report)
        fields = json.loads(report)
        self.status = fields["status"]
        self.solutions = fields.get("solutions", [])
        self.clash = [Mark(**mark) for mark in fields.get("clash", [])]
        self._message: str = fields["message"]

    def __str__(self) -> str:
        return self._message
