"""Parquet, with a typed column for each field of a pack's entry."""

import datetime
import importlib
import json
from collections.abc import Iterable
from types import ModuleType
from typing import Any, BinaryIO

from ._errors import InputError

MAGIC = b"PAR1"

# A row group is held in memory until it is written, and the file keeps a little for each group.
_GROUP_ROWS = 32_768
_GROUP_BYTES = 32 << 20


def _pyarrow() -> tuple[ModuleType, ModuleType]:
    try:
        return importlib.import_module("pyarrow"), importlib.import_module("pyarrow.parquet")
    except ImportError as error:
        raise ImportError("Parquet needs pyarrow: pip install 'sudokusmith[parquet]'") from error


def _fields(pa: ModuleType) -> dict[str, object]:
    """Every file has every column, so that any two can be joined."""
    text, small, number, real = pa.string(), pa.int8(), pa.int32(), pa.float64()
    mark = pa.struct({"row": small, "col": small, "digit": small})
    step = {
        "technique": text,
        "rating": real,
        "place": pa.list_(mark),
        "remove": pa.list_(mark),
        "cells": pa.list_(pa.struct({"row": small, "col": small})),
        "candidates": pa.list_(mark),
        "chain": pa.list_(pa.struct({"from": mark, "to": mark, "strong": pa.bool_()})),
        "text": text,
        "nudge": text,
        "reason": pa.struct({"key": text, "values": text}),
        "houses": pa.list_(pa.struct({"kind": text, "number": number})),
        "cages": pa.list_(number),
        "constraints": pa.list_(number),
    }
    return {
        "index": pa.uint64(),
        "date": pa.date32(),
        "id": text,
        "puzzle": text,
        "solution": text,
        "clues": number,
        "rating": real,
        "difficulty": text,
        "hardest": text,
        "techniques": pa.list_(pa.struct({"technique": text, "steps": number})),
        "minutes": real,
        "level": number,
        "pearl": real,
        "diamond": real,
        "needs": text,
        "position": text,
        "canonical": text,
        "size": number,
        "variant": text,
        "regions": text,
        "cages": pa.list_(pa.struct({"sum": number, "cells": pa.list_(number)})),
        "constraints": pa.list_(
            pa.struct({"kind": text, "sum": number, "cells": pa.list_(number)})
        ),
        "marks": text,
        "ladder": text,
        "steps": pa.list_(pa.struct(step)),
    }


def write(pieces: Iterable[bytes], file: BinaryIO) -> None:
    """Each piece is some whole lines of JSON Lines."""
    pa, pq = _pyarrow()
    schema = pa.schema(_fields(pa))
    with pq.ParquetWriter(file, schema, compression="zstd") as writer:
        group = schema.empty_table()
        for piece in pieces:
            rows = [_row(json.loads(line)) for line in piece.splitlines()]
            group = pa.concat_tables([group, pa.Table.from_pylist(rows, schema)])
            if group.num_rows >= _GROUP_ROWS or group.get_total_buffer_size() >= _GROUP_BYTES:
                writer.write_table(group)
                group = schema.empty_table()
        if group.num_rows:
            writer.write_table(group)


def _row(entry: dict[str, Any]) -> dict[str, Any]:
    uses = entry["techniques"].items()
    entry["techniques"] = [{"technique": name, "steps": steps} for name, steps in uses]
    if "date" in entry:
        entry["date"] = datetime.date.fromisoformat(entry["date"])
    # The values differ in name and type from sentence to sentence, so they stay JSON.
    for reason in _reasons(entry):
        reason["values"] = json.dumps(reason["values"])
    return {"size": 9, "variant": "classic", **entry}


def _reasons(entry: dict[str, Any]) -> list[dict[str, Any]]:
    return [step["reason"] for step in entry.get("steps", ()) if "reason" in step]


def read(content: bytes) -> bytes:
    """The rows as JSON Lines."""
    pa, pq = _pyarrow()
    try:
        with pq.ParquetFile(pa.BufferReader(content)) as file:
            rows = (row for batch in file.iter_batches(1024) for row in batch.to_pylist())
            return "\n".join(json.dumps(_entry(_known(row)), default=str) for row in rows).encode()
    except (pa.ArrowException, KeyError, TypeError, ValueError) as error:
        raise InputError(f"this Parquet file cannot be read: {error}") from None


def _known(fields: dict[str, Any]) -> dict[str, Any]:
    """Without what is null, at any depth. Only `hardest` may be null in a pack."""
    return {
        name: [_known(item) if isinstance(item, dict) else item for item in value]
        if isinstance(value, list)
        else value
        for name, value in fields.items()
        if value is not None or name == "hardest"
    }


def _entry(row: dict[str, Any]) -> dict[str, Any]:
    if isinstance(row.get("techniques"), list):
        row["techniques"] = {use["technique"]: use["steps"] for use in row["techniques"]}
    for reason in _reasons(row):
        reason["values"] = json.loads(reason["values"])
    return row
