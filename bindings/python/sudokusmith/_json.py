"""Turns arguments into the JSON that the native module takes."""

import json
from collections.abc import Mapping, Set
from dataclasses import asdict

from ._errors import InputError
from ._shape import Cage, Constraint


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
    if isinstance(value, Cage | Constraint):
        return asdict(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return value.tolist()
    raise TypeError(f"expected text, a number or a list, not {value!r}")
