"""A small game whose cards and dice the test decides."""

from dataclasses import replace

from cards.deck import STANDARD_STAGES, Control, Role, Stage, Technique
from cards.story import Complication, Effect, Objective, Theme
from sessions.games.base import Begin, Person
from sessions.games.blast_radius import GAME
from sessions.games.blast_radius import commands as cmd
from sessions.games.blast_radius.ruleset import Ruleset
from sessions.games.blast_radius.setup import Link, Setup
from sessions.games.dice import Dice

LEAD = Person(1, leads=True)
ANA = Person(2, plays=True)
BEN = Person(3, plays=True)
WATCHER = Person(4)
SOLO = Person(2, leads=True, plays=True)
AI_STAGES = (Stage.AI_ENTRY, Stage.AI_FOOTHOLD, *STANDARD_STAGES[2:])


def control(id, role, cost, signal):
    return Control(id, f"The {id}", "Family", role, cost, signal, (), "It helps.")


MARKET = (
    control("sensor", Role.DETECT, 1, 7),
    control("wall", Role.PREVENT, 1, 6),
    control("gate", Role.PREVENT, 1, 6),
    control("audit", Role.DIRECT, 2, 5),
    control("review", Role.DIRECT, 2, 5),
    control("backup", Role.RECOVER, 3, 4),
    control("broad", Role.PREVENT, 5, 2),
    control("vast", Role.PREVENT, 5, 2),
)
OBJECTIVE = Objective("loot", "Loot", "To rob the till.", (), 10, "Saved.", "Robbed.")


def link(stage, stealth=12, controls=("sensor",), name="secret"):
    id = f"{name}-{stage}"
    technique = Technique(id, id.title(), ("Tactic",), (stage,), stealth, controls, f"About {id}.")
    return Link(stage, technique, read_out=f"Read {id}.", note=f"Note {id}.")


def setup(stages=STANDARD_STAGES, stealth=12, controls=("sensor",), rules=Ruleset(), **fields):  # noqa: B008
    chain = tuple(link(stage, stealth, controls) for stage in stages)
    pools = dict.fromkeys(stages, ("one", "two"))
    return replace(Setup(rules, OBJECTIVE, chain, MARKET, pools), **fields)


def complication(*effects: Effect, id="call"):
    return Complication(id, f"The {id}", Theme.LEGAL, "A phone rings.", "Who answers?", effects)


class Loaded(Dice):
    """Shows whatever face it is told to."""

    face = 1

    def _below(self, limit, label):
        return min(self.face, limit) - 1


class Bench:
    def __init__(self, dealt=None, posture=None, players=(ANA.seat, BEN.seat)):
        self.state = GAME.initial(dealt or setup())
        self.dice = Loaded(b"")
        self.events = []
        self.send(LEAD, Begin(players))
        if posture:
            for card in posture.split():
                self.send(LEAD, cmd.Buy(card))
            self.send(LEAD, cmd.LockPosture(anyway=True))

    @property
    def board(self):
        return self.state.board

    def send(self, actor, command):
        events = list(GAME.decide(self.state, actor, command, self.dice))
        for event in events:
            self.state = GAME.evolve(self.state, event)
        self.events += events
        return events

    def move(self, key):
        return self.send(LEAD, cmd.Confirm(key))

    def roll(self, face, actor=LEAD):
        self.dice.face = face
        return self.send(actor, cmd.RollDie())

    def check(self, key, face):
        self.move(key)
        return self.roll(face)

    def hold(self, rounds):
        for _ in range(rounds):
            self.move("hold")

    def view(self, viewer):
        return GAME.view(self.state, viewer)

    def log(self):
        lines = (GAME.narrate(self.state, event) for event in self.events)
        return [str(line.text) for line in lines if line]
