"""What a teaching game explains at each step."""

from cards.deck import Role, Stage
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.state import State
from sessions.games.phrases import Phrase
from sessions.games.phrases import phrase as _


def hint(state: State) -> Phrase:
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
        case Step.OVER:
            return _("Next comes the debrief: what would this posture have done in real life?")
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
