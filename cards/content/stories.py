"""The Objective and Complication cards that ship with the game."""

from functools import cache
from importlib.resources import files

import yaml
from pydantic import TypeAdapter

from cards.story import Complication, Objective


@cache
def objectives() -> tuple[Objective, ...]:
    return TypeAdapter(tuple[Objective, ...]).validate_python(_read("objectives.yaml"))


@cache
def complications() -> tuple[Complication, ...]:
    return TypeAdapter(tuple[Complication, ...]).validate_python(_read("complications.yaml"))


def _read(name: str) -> object:
    return yaml.safe_load(files("cards.content").joinpath(name).read_text(encoding="utf-8"))
