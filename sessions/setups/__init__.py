"""One module a game, named as its package is, whose `Form` deals that game's setup."""

from importlib import import_module

from sessions.games.base import AnyGame
from sessions.games.registry import folder_of
from sessions.setups.base import SetupForm


def form_for(game: AnyGame) -> type[SetupForm]:
    form: type[SetupForm] = import_module(f"sessions.setups.{folder_of(game)}").Form
    return form
