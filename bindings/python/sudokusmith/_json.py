"""Turns arguments into the JSON that the native module takes."""

import json
from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass

from ._errors import InputError


def encode(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_plain)
    except ValueError as error:
        raise InputError(f"{error}, in {value}") from None


def _plain(value: object) -> object:
    if isinstance(value, Set | range):
        return list(value)
    if isinstance(value, Mapping):
        return dict(value)
    if is_dataclass(value):
        # A pack spells `from_` as `from`, and has no null but in `hardest`.
        pairs = ((each.name.rstrip("_"), getattr(value, each.name)) for each in fields(value))
        return {name: own for name, own in pairs if own is not None or name == "hardest"}
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return value.tolist()
    raise TypeError(f"expected text, a number or a list, not {value!r}")
