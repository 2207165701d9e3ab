"""Finds the games: every package here exposes one as `GAME`."""

import pkgutil
from functools import cache
from importlib import import_module

import sessions.games
from sessions.games.base import AnyGame

MAIN_GAME = "blast-radius"


@cache
def all_games() -> dict[str, AnyGame]:
    """The games by slug, the main one first."""
    found: list[AnyGame] = [
        import_module(f"sessions.games.{module.name}").GAME
        for module in pkgutil.iter_modules(sessions.games.__path__)
        if module.ispkg
    ]
    return {game.slug: game for game in sorted(found, key=lambda game: game.slug != MAIN_GAME)}


def folder_of(game: AnyGame) -> str:
    """The name of the game's package, of its setup form's module and of its templates' folder."""
    return game.slug.replace("-", "_")
