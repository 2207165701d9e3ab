"""Our own part of each card, from the files in text/. It is model-written."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from cards.deck import Role

FOLDER = Path(__file__).parent / "text"


@dataclass(frozen=True, slots=True)
class CardText:
    sentences: dict[str, str]
    atlas_stealth: dict[str, int]
    atlas_roles: dict[str, Role]


@cache
def card_text() -> CardText:
    techniques, mitigations = _read("atlas_techniques"), _read("atlas_mitigations")
    atlas = {key: card["text"] for key, card in (techniques | mitigations).items()}
    sentences = _read("techniques") | _read("controls") | atlas
    return CardText(
        sentences={key: sentence.strip() for key, sentence in sentences.items()},
        atlas_stealth={key: card["stealth"] for key, card in techniques.items()},
        atlas_roles={key: Role(card["role"]) for key, card in mitigations.items()},
    )


def _read(name: str) -> dict[str, Any]:
    return dict(yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader))
