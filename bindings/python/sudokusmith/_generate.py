"""From a request and a seed to a pack."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from os import PathLike
from pathlib import Path

from . import _native
from ._examine import Extra
from ._json import encode
from ._pack import Pack


def generate(
    difficulty: str | None = None,
    count: int = 1,
    *,
    seed: str | int | date | None = None,
    start: int = 0,
    profile: str | PathLike[str] | Mapping[str, object] | None = None,
    rating: float | tuple[float, float] | str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: str | None = None,
    minimal: bool | None = None,
    require: Collection[str] | None = None,
    forbid: Collection[str] | None = None,
    hardest: str | None = None,
    minutes: tuple[float, float] | str | None = None,
    size: int | None = None,
    variant: str | None = None,
    extras: Sequence[Extra] = (),
    engine: int | None = None,
    max_attempts: int | None = None,
    threads: int | None = None,
) -> Pack:
    """Makes `count` puzzles. The arguments and their defaults are the command's flags.

    `profile` is a profile file or its fields, which the other arguments override. `extras` is the
    command's `--with`. Without a seed a random one is drawn, and kept as the pack's `seed`.

    Raises `InputError` for a request that cannot be met, and `SearchError` on giving up.
    """
    if isinstance(profile, str | PathLike):
        profile = Path(profile).read_text(encoding="utf-8-sig")
    options = {
        "difficulty": difficulty,
        "count": count,
        "seed": secrets.token_hex(8) if seed is None else str(seed),
        "start": start,
        "profile": profile,
        "rating": rating,
        "clues": clues,
        "symmetry": symmetry,
        "minimal": minimal,
        "require": require,
        "forbid": forbid,
        "hardest": hardest,
        "minutes": minutes,
        "size": size,
        "variant": variant,
        "extras": extras,
        "engine": engine,
        "max_attempts": max_attempts,
        "threads": threads,
    }
    return Pack(_native.generate(encode(options)))
