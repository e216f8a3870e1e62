"""The language of steps and of the techniques' names."""

from os import PathLike
from pathlib import Path
from typing import TypeAlias

from ._errors import InputError

Language: TypeAlias = str | PathLike[str] | None
"""`en`, `de`, `fr`, `es`, `it`, `pt` or `nl`, all but English machine-made; or a `.ftl` file."""

_LARGEST = 1 << 20


def code_or_text(language: Language) -> str | None:
    """What the native module takes. It knows a file's text by the end of a line."""
    if language is None or (isinstance(language, str) and not Path(language).suffix):
        return language
    try:
        with Path(language).open(encoding="utf-8-sig") as file:
            text = file.read(_LARGEST + 1)
    except UnicodeError as error:
        raise InputError(f"{language} is not in UTF-8: {error}") from None
    if len(text) > _LARGEST:
        raise InputError(f"{language} is larger than the limit of 1 MiB")
    return text + "\n"
