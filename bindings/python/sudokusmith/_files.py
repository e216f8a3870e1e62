"""Writes puzzles to a file, whole or not at all."""

import os
import secrets
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from . import _native, _parquet
from ._errors import InputError

_GZIP_WINDOW = 31
"""What makes zlib write the gzip format."""


def write_packs(
    packs: Iterable[str],
    count: int | None,
    path: str | PathLike[str],
    format: str | None,
    variant: str | None,
) -> None:
    """Writes the puzzles of these JSON texts as one file. `count` is how many, if that is known."""
    name = Path(path).name.encode(errors="replace").decode().lower()
    is_parquet = (format or name.removesuffix(".gz").rpartition(".")[2]).lower() == "parquet"
    try:
        if is_parquet and name.endswith(".gz"):
            raise InputError("Parquet is compressed already; leave out .gz")
        writer = _native.Writer(
            name.removesuffix(".gz"), "jsonl" if is_parquet else format, variant
        )
        if count is not None:
            writer.expect(count)
        with _whole_file(Path(path)) as file:
            pieces = _pieces(writer, packs)
            if is_parquet:
                _parquet.write(pieces, file)
            else:
                file.writelines(_gzipped(pieces) if name.endswith(".gz") else pieces)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _pieces(writer: _native.Writer, packs: Iterable[str]) -> Iterator[bytes]:
    yield from map(writer.write, packs)
    yield writer.finish()


def _gzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(level=3, wbits=_GZIP_WINDOW)
    yield from map(packer.compress, pieces)
    yield packer.flush()


@contextmanager
def _whole_file(path: Path) -> Iterator[BinaryIO]:
    """Writes beside the file, and renames. A device or a named pipe is written in place."""
    if path.exists() and not path.is_file():
        with path.open("wb") as file:
            yield file
        return
    target = path.resolve()
    draft = target.with_name(f"unfinished-{secrets.token_hex(4)}.partial")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        # One that names another file has come from the caller's own iterable.
        if error.filename is not None and os.fspath(error.filename) != str(draft):
            raise
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
