"""Defence Dice: a five-minute warm-up, in which attack dice meet defence dice."""

import random

from sessions.games.base import Command, Event, Game, Outcome, Person, Status
from sessions.games.defence_dice import agents, narration, rules, view
from sessions.games.defence_dice.faces import Side
from sessions.games.defence_dice.state import COMMANDS, EVENTS, Setup, State
from sessions.games.defence_dice.view import View


class DefenceDice:
    slug = "defence-dice"
    title = "Defence Dice"
    min_players = 2
    max_players = 12
    setup_type = Setup
    state_type = State
    commands: tuple[type[Command], ...] = COMMANDS
    events: tuple[type[Event], ...] = EVENTS

    counters = view.counter_table()  # for the rules page

    initial = staticmethod(rules.initial)
    decide = staticmethod(rules.decide)
    evolve = staticmethod(rules.evolve)
    view = staticmethod(view.view)
    narrate = staticmethod(narration.narrate)

    def status(self, state: State) -> Status:
        if state.winner:
            summary = narration.final_score(state, state.winner)
            outcome = Outcome(state.winner is Side.DEFENDERS, summary)
            return Status(state.round, "over", "over", outcome=outcome)
        return Status(state.round, "play", f"{state.round}.{state.turn.side}.{state.turn.throws}")

    def computer_move(self, view: View, seat: Person, rng: random.Random) -> Command | None:
        return agents.skilled(view.prompt) if view.prompt and view.prompt.is_yours else None


GAME: Game[Setup, State, View] = DefenceDice()
