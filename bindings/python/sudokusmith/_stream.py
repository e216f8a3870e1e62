"""A run of any length in flat memory, and saving puzzles as they come."""

import itertools
import json
from collections.abc import Iterable, Iterator, Sized
from os import PathLike

from . import _native
from ._files import write_packs
from ._json import encode
from ._pack import Pack
from ._puzzle import Puzzle, Solved

_PUZZLES_AT_A_TIME = 256


class Stream(Iterator[Puzzle]):
    """The puzzles of `stream`, in order."""

    seed: str
    """The seed that was given, or drawn."""

    def __init__(self, slices: _native.Slices, count: int) -> None:
        self._header = slices.header()
        self._packs = iter(slices.next_pack, None)
        self._ready: Iterator[Puzzle] = iter(())
        self._count = count
        self._has_begun = False
        self.seed = json.loads(self._header)["seed"]

    def __next__(self) -> Puzzle:
        self._has_begun = True
        while (puzzle := next(self._ready, None)) is None:
            self._ready = iter(Pack(next(self._packs)))
        return puzzle


def save(
    puzzles: Iterable[Solved],
    path: str | PathLike[str],
    *,
    format: str | None = None,
    variant: str | None = None,
) -> None:
    """Writes any puzzles as they come, as `Pack.save` does.

    A whole `Stream` or `Pack` keeps its seed and its indices. Other puzzles are numbered from 0.
    """
    if isinstance(puzzles, Pack):
        puzzles.save(path, format=format, variant=variant)
    elif isinstance(puzzles, Stream) and not puzzles._has_begun:
        # Its text is passed on as it is, which is several times faster than making objects of it.
        puzzles._has_begun = True
        packs = itertools.chain([puzzles._header], puzzles._packs)
        write_packs(packs, puzzles._count, path, format, variant)
    else:
        count = len(puzzles) if isinstance(puzzles, Sized) else None
        # A table takes its columns from the first text, so a list is all one.
        write_packs(
            _texts(iter(puzzles), count or _PUZZLES_AT_A_TIME), count, path, format, variant
        )


def _texts(puzzles: Iterator[Solved], at_a_time: int) -> Iterator[str]:
    while text := "\n".join(map(encode, itertools.islice(puzzles, at_a_time))):
        yield text
