"""The words that everyone reads: the brief, what was just found, a teaching hint, the ending."""

from dataclasses import dataclass

from cards.deck import Role, Stage
from sessions.games.blast_radius import narration
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.setup import Setup
from sessions.games.blast_radius.state import State
from sessions.games.phrases import Phrase
from sessions.games.phrases import phrase as _

STANDARD_BRIEF = _(
    "An adversary is inside your organisation, and nobody yet knows how. Buy the controls that you "
    "will have to work with. Then uncover each stage of the attack, and contain the last one "
    "before the impact reaches its ceiling."
)


@dataclass(frozen=True, slots=True)
class Brief:
    title: str
    text: str | Phrase


@dataclass(frozen=True, slots=True)
class Scene:
    heading: Phrase
    text: str | Phrase
    advance: Phrase | None  # one that fell at the end of the last round
    hint: Phrase | None


@dataclass(frozen=True, slots=True)
class Ending:
    won: bool
    objective: str
    goal: str
    text: str
    campaign: str
    campaign_url: str
    rounds: int
    revealed: int
    contained: int
    stages: int


def brief(setup: Setup) -> Brief:
    return Brief(setup.title, setup.brief or STANDARD_BRIEF)


def scene(state: State) -> Scene | None:
    setup, board, last = state.setup, state.board, state.room.last_advance
    if board.step is Step.OVER:
        return None
    heading, text = _("The brief"), brief(setup).text
    if board.revealed:
        link = setup.links[board.revealed[-1]]
        heading = _("Found at {stage}", stage=narration.STAGE_NAMES[link.stage])
        text = link.read_out or link.technique.text
    fresh = last is not None and last.round == board.round - 1
    advance = narration.describe_advance(setup, last) if last and fresh else None
    return Scene(heading, text, advance, _hint(state) if setup.teaching else None)


def ending(state: State) -> Ending | None:
    setup, board = state.setup, state.board
    if board.ending is None:
        return None
    objective, won = setup.objective, board.ending.won
    return Ending(
        won=won,
        objective=objective.title,
        goal=objective.goal,
        text=objective.win_ending if won else objective.loss_ending,
        campaign=setup.campaign,
        campaign_url=setup.campaign_url,
        rounds=board.ending.round,
        revealed=len(board.revealed),
        contained=len(board.contained),
        stages=len(setup.chain),
    )


def _hint(state: State) -> Phrase:
    situation, board = state.situation, state.board
    match board.step:
        case Step.DRAFT:
            return _(
                "Cheap controls add more to a roll, but counter few techniques. Costly ones "
                "counter many. Buy at least three: one that fails rests for two rounds."
            )
        case Step.ROLL:
            return _(
                "The die plus the control's Signal must reach the technique's Stealth. It is 5 "
                "harder if the control does not map to the technique, and 2 harder to contain."
            )
        case Step.REROLL:
            return _(
                "Each Direct control gives one reroll a game. It saves a round and a cooldown."
            )
        case Step.COMPLICATION:
            return _("Answer as your organisation really would. “We do not know” is a finding.")
    if situation.advance_is_due:
        if board.convened:
            return _("The adversary advances after this action: see the striped part of the track.")
        return _(
            "The adversary advances after this action. If that would reach the ceiling, Convene "
            "can remove 2 impact first."
        )
    if board.impact.main >= situation.terms.ruleset.recover_relief and situation.unspent(
        Role.RECOVER
    ):
        return _("Your Recover control can remove 2 impact now. That does not use up the action.")
    if not situation.hidden:
        return _("Each button now shows the odds of containing. Choose the best.")
    if len(situation.ready) < len(board.posture):
        return _("A control that failed is cooling down. Try the stage again with another one.")
    if board.revealed and Stage.OBJECTIVE not in board.contained:
        return _(
            "Containing a technique stops it adding impact, but takes a round. To win, you need "
            "contain only the Objective."
        )
    return _(
        "Investigate a face-down stage. Look for a high Signal, and for a control that covers much "
        "of what could be hiding there."
    )
