"""The ladders of techniques."""

import json
from dataclasses import dataclass
from typing import Literal, TypeAlias

from . import _native
from ._language import Language, code_or_text

Ladder: TypeAlias = Literal["explainer", "player"]


@dataclass(frozen=True, slots=True)
class Technique:
    """A way to make progress."""

    name: str
    title: str
    """What players call it."""
    level: int | None
    """On the player's ladder, the lowest level whose toolkit has it."""
    rating: tuple[float, float]
    """The least and the most that one of its steps is worth."""
    description: str


def techniques(
    ladder: Ladder = "player", *, variant: str = "classic", language: Language = None
) -> list[Technique]:
    """The techniques of a ladder under some rules, easiest first."""
    return [
        Technique(
            name=fields["name"],
            title=fields["title"],
            level=fields.get("level"),
            rating=(fields["rating"]["min"], fields["rating"]["max"]),
            description=fields["description"],
        )
        for fields in json.loads(_native.techniques(ladder, variant, code_or_text(language)))
    ]
