"""What each person is shown. Every field of `View` is one region of the board.

`lead.py` alone reads hidden cards before the end, and only for a viewer who sees secrets.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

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
        if role not in self._common:
            self._common[role] = self._for_role(viewer)
        return replace(self._common[role], prompt=prompt_for(self.state, viewer))

    def _for_role(self, viewer: Person) -> View:
        state, view = self.state, self._public
        command = team.move_command(state.room, viewer)
        own: dict[str, Any] = {}
        if view.market and command:
            own["market"] = replace(view.market, can_buy=True, can_back=viewer.plays)
        if view.proposals:
            own["proposals"] = replace(view.proposals, command=command)
        if view.posture and command and state.board.step is Step.ACTION:
            own["posture"] = replace(self._playable_posture, command=command)
        if view.complication:
            own["complication"] = team.open_complication(state, viewer)
        if viewer.leads and not view.ending:
            own["tools"] = lead.tools(state)
        if viewer.sees_secrets:
            own["secrets"] = lead.secrets(state)
        if viewer.sees_secrets and not view.ending:
            own |= {"odds": lead.odds(state), "clues": lead.clues(state), "pile": lead.pile(state)}
        return replace(view, **own)

    @cached_property
    def _playable_posture(self) -> team.Posture:
        return team.playable_posture(self.state)

    @cached_property
    def _public(self) -> View:
        state = self.state
        step, prompt = state.board.step, prompt_for(state, PUBLIC)
        brief, scene = story.brief(state.setup), story.scene(state)
        if step is Step.DRAFT:
            return View(prompt, brief, scene, draft.budget(state), draft.market(state))
        interrupted = step is Step.COMPLICATION
        return View(
            prompt,
            brief,
            scene,
            chain=play.chain(state),
            clock=play.clock(state),
            roll=play.last_roll(state),
            proposals=None if step is Step.OVER else team.proposals(state),
            posture=None if step is Step.OVER or interrupted else team.posture(state),
            complication=team.open_complication(state, PUBLIC) if interrupted else None,
            ending=story.ending(state),
        )
