"""What each person is shown. Every field of `View` is one region of the board.

`lead.py` alone reads hidden cards before the end, and only for a viewer who sees secrets.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from sessions.games.base import PUBLIC, Person
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.state import State
from sessions.games.blast_radius.view import draft, lead, play, story, team
from sessions.games.blast_radius.view.prompt import Prompt, prompt_for


@dataclass(frozen=True, slots=True)
class View:
    prompt: Prompt  # the only field that differs between Responders
    brief: story.Brief | None = None
    scene: story.Scene | None = None
    budget: draft.Budget | None = None
    market: draft.Market | None = None
    chain: play.Chain | None = None
    clock: play.Clock | None = None
    roll: play.LastRoll | None = None
    proposals: team.Proposals | None = None
    posture: team.Posture | None = None
    complication: team.OpenComplication | None = None
    ending: story.Ending | None = None
    tools: lead.Tools | None = None
    secrets: lead.Secrets | None = None
    odds: lead.Odds | None = None
    clues: lead.Clues | None = None
    pile: lead.Pile | None = None


class Views:
    """The views of one state. What people have in common is built once."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._common: dict[tuple[bool, bool], View] = {}

    def of(self, viewer: Person) -> View:
        role = (viewer.leads, viewer.plays)
        prompt = prompt_for(self.state, viewer)
        if role not in self._common:
            self._common[role] = self._for_role(viewer, prompt)
        return replace(self._common[role], prompt=prompt)

    def _for_role(self, viewer: Person, prompt: Prompt) -> View:
        state, step = self.state, self.state.board.step
        view = replace(self._public, prompt=prompt)
        if step is Step.DRAFT:
            view = replace(view, market=draft.market(state, viewer))
        elif step is not Step.OVER:
            command = team.move_command(state.room, viewer)
            view = replace(view, proposals=team.proposals(state, command))
            if step is Step.COMPLICATION:
                view = replace(view, complication=team.open_complication(state, viewer))
            else:
                view = replace(view, posture=team.posture(state, command))
        if viewer.leads and step is not Step.OVER:
            view = replace(view, tools=lead.tools(state))
        if viewer.sees_secrets:
            view = replace(view, secrets=lead.secrets(state))
            if step is not Step.OVER:
                odds, clues, pile = lead.odds(state), lead.clues(state), lead.pile(state)
                view = replace(view, odds=odds, clues=clues, pile=pile)
        return view

    @cached_property
    def _public(self) -> View:
        state = self.state
        view = View(prompt_for(state, PUBLIC), story.brief(state.setup), story.scene(state))
        if state.board.step is Step.DRAFT:
            return replace(view, budget=draft.budget(state))
        return replace(
            view,
            chain=play.chain(state),
            clock=play.clock(state),
            roll=play.last_roll(state),
            ending=story.ending(state),
        )
