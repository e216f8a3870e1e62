"""From a request and a seed to a pack."""

import datetime
import functools
import inspect
import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeAlias, TypeVar

from . import _native
from ._errors import InputError
from ._examine import Extra
from ._json import encode
from ._language import Language, code_or_text
from ._pack import Pack
from ._stream import Stream
from ._techniques import Ladder

Difficulty: TypeAlias = int | str | Sequence[int] | Sequence[str] | PathLike[str]
"""A level (`3`), a band (`"hard"`), a cycle of either (`"1-7"`), or a profile's `.json` file."""


_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class _Run(NamedTuple):
    options: str
    language: str | None
    length: int


def _arguments(
    difficulty: Difficulty | None = None,
    count: int = 1,
    *,
    level: Difficulty | None = None,
    needs: str | None = None,
    seed: str | int | datetime.date | None = None,
    start: int = 0,
    date: str | datetime.date | None = None,
    profile: str | PathLike[str] | Mapping[str, object] | None = None,
    rating: float | tuple[float, float] | str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: str | None = None,
    pattern: str | Sequence[str] | None = None,
    givens: str | Sequence[str] | None = None,
    solution: str | Sequence[str] | None = None,
    symbols: str | None = None,
    minimal: bool | None = None,
    require: Collection[str] | None = None,
    forbid: Collection[str] | None = None,
    hardest: str | None = None,
    minutes: tuple[float, float] | str | None = None,
    toolkit: int | tuple[int, int] | str | None = None,
    toolkit_steps: int | None = None,
    size: int | str | None = None,
    variant: str | None = None,
    cage_size: int | tuple[int, int] | str | None = None,
    extras: Sequence[Extra] = (),
    ladder: Ladder | None = None,
    language: Language = None,
    max_attempts: int | None = None,
    threads: int | None = None,
) -> _Run:
    if file := _profile_file(difficulty):
        difficulty, profile = None, _only(file, profile)
    if file := _profile_file(level):
        level, profile = None, _only(file, profile)
    if isinstance(profile, str | PathLike):
        profile = Path(profile).read_text(encoding="utf-8-sig")
    options = {
        "difficulty": difficulty,
        "level": level,
        "needs": needs,
        "count": count,
        "seed": secrets.token_hex(8) if seed is None else str(seed),
        "start": start,
        "date": date.isoformat()[:10] if isinstance(date, datetime.date) else date,
        "profile": profile,
        "rating": rating,
        "clues": clues,
        "symmetry": symmetry,
        "pattern": pattern,
        "givens": givens,
        "solution": solution,
        "symbols": symbols,
        "minimal": minimal,
        "require": require,
        "forbid": forbid,
        "hardest": hardest,
        "minutes": minutes,
        "toolkit": toolkit,
        "toolkit_steps": toolkit_steps,
        "size": size,
        "variant": variant,
        "cage_size": cage_size,
        "extras": extras,
        "ladder": ladder,
        "max_attempts": max_attempts,
        "threads": threads,
    }
    return _Run(encode(options), code_or_text(language), count)


def _taking(
    arguments: Callable[_Arguments, _Run],
) -> Callable[[Callable[[_Run], _Result]], Callable[_Arguments, _Result]]:
    """Gives a function those arguments, for its callers, for `help` and for type checkers."""

    def decorate(make: Callable[[_Run], _Result]) -> Callable[_Arguments, _Result]:
        @functools.wraps(make)
        def call(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
            return make(arguments(*args, **kwargs))

        result = inspect.signature(make).return_annotation
        vars(call)["__signature__"] = inspect.signature(arguments).replace(return_annotation=result)
        return call

    return decorate


@_taking(_arguments)
def generate(run: _Run) -> Pack:
    """Makes `count` puzzles. The arguments and their defaults are the command's flags.

    `profile` is a profile file or its fields, which the other arguments override. `extras` is the
    command's `--with`. Without a seed a random one is drawn, and kept as the pack's `seed`. Several
    levels or difficulties are a cycle, and a `date` makes a calendar.

    Raises `InputError` for a request that cannot be met, and `SearchError` on giving up.
    """
    return Pack(_native.generate(run.options, run.language))


@_taking(_arguments)
def stream(run: _Run) -> Stream:
    """Yields the puzzles of `generate` in order, and holds only a few hundred at a time."""
    return Stream(_native.Slices(run.options, run.language), run.length)


def _profile_file(difficulty: Difficulty | None) -> Path | None:
    if isinstance(difficulty, str):
        return Path(difficulty) if difficulty.lower().endswith(".json") else None
    return Path(difficulty) if isinstance(difficulty, PathLike) else None


def _only(file: Path, other: object) -> Path:
    if other is not None:
        raise InputError("the profile is given twice; give it once")
    return file
