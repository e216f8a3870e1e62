"""Packs in memory and in files."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, overload

from . import _native, _parquet
from ._errors import InputError
from ._files import write_packs
from ._json import encode
from ._puzzle import Puzzle, read_puzzle


class Pack(Sequence[Puzzle]):
    """Puzzles in order, with their origin. It comes from `generate`, `load` or `merge`."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(self._text)
        return fields

    @cached_property
    def _puzzles(self) -> list[Puzzle]:
        return [read_puzzle(fields) for fields in self._fields["puzzles"]]

    @property
    def puzzles(self) -> list[Puzzle]:
        """The puzzles, as a new list."""
        return list(self)

    @property
    def seed(self) -> str | None:
        """`None`, like `engine`, `start` and `request`, unless the pack is one seeded run."""
        return self._fields.get("seed")

    @property
    def engine(self) -> int | None:
        """A number that is mixed into the seed."""
        return self._fields.get("engine")

    @property
    def start(self) -> int | None:
        """The index of the first puzzle."""
        return self._fields.get("start")

    @property
    def date(self) -> str | None:
        """The day of the first puzzle, in a calendar."""
        return self._fields.get("date")

    @property
    def request(self) -> dict[str, Any] | None:
        """What was asked for, fully resolved. `generate` takes it as a `profile`."""
        return self._fields.get("request")

    @property
    def sources(self) -> list[dict[str, Any]]:
        """The seeded runs that went into a merged pack."""
        return list(self._fields.get("sources", []))

    def to_json(self) -> str:
        """The text of the pack, byte for byte as the command writes it."""
        return self._text

    def save(
        self, path: str | PathLike[str], *, format: str | None = None, variant: str | None = None
    ) -> None:
        """Writes the puzzles as `convert` does, in the `format` or else that of the extension.

        Any file of that name is replaced, whole or not at all, and gzipped if it ends in `.gz`. A
        format that has only the cells, such as `line`, takes other rules than the classic ones only
        if `variant` names them.

        Raises `InputError` if there is no such format, or it cannot hold the puzzles.
        """
        write_packs([self._text], None, path, format, variant)

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...
    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        return self._puzzles[index]

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self._puzzles)

    def __len__(self) -> int:
        return len(self._fields["puzzles"])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Pack):
            return self._text == other._text
        return self.puzzles == other if isinstance(other, list) else NotImplemented

    def __reduce__(self) -> tuple[type["Pack"], tuple[str]]:
        return Pack, (self._text,)

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f", seed {self.seed!r}"
        return f"<Pack of {len(self)}{seed}>"


def load(
    path: str | PathLike[str], *, variant: str | None = None, symbols: str | None = None
) -> Pack:
    """Reads a pack, Parquet, or any other format that the command reads, which it grades."""
    try:
        content = Path(path).read_bytes()
        if content.startswith(_parquet.MAGIC):
            content = _parquet.read(content)
        return Pack(_native.convert(content, variant, symbols))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def merge(parts: Iterable[Pack | Puzzle]) -> Pack:
    """One pack of these packs and puzzles. Consecutive slices of a run rejoin into that run."""
    texts = (
        part.to_json() if isinstance(part, Pack) else encode(part)
        for part in ([parts] if isinstance(parts, Pack) else parts)
    )
    return Pack(_native.convert("\n".join(texts).encode(), None, None))
