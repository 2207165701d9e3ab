"""What each person is shown. Every field of `View` is one region of the board.

`lead.py` alone reads hidden cards before the end, and only for a viewer who sees secrets.
The parts are named tuples, which are the quickest records to build, compare and hash.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from sessions.games.base import Person
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.state import State
from sessions.games.blast_radius.view import draft, lead, play, story, team
from sessions.games.blast_radius.view.prompt import Prompt, prompt_for

Fields: TypeAlias = dict[str, Any]  # of a `View`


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
        self._public = _public(state)
        self._by_role: dict[tuple[bool, bool], Fields] = {}

    def of(self, viewer: Person) -> View:
        role = (viewer.leads, viewer.plays)
        if role not in self._by_role:
            self._by_role[role] = self._public | self._for_role(viewer)
        return View(prompt_for(self.state, viewer), **self._by_role[role])

    def _for_role(self, viewer: Person) -> Fields:
        state, public, step = self.state, self._public, self.state.board.step
        command = team.move_command(state.room, viewer)
        own: Fields = {}
        if step is Step.DRAFT and command:
            own["market"] = public["market"]._replace(can_buy=True, can_back=viewer.plays)
        if "proposals" in public:
            own["proposals"] = public["proposals"]._replace(command=command)
        if step is Step.ACTION and command:
            own["posture"] = self._playable_posture._replace(command=command)
        if step is Step.COMPLICATION:
            own["complication"] = team.open_complication(state, viewer)
        if viewer.leads and step is not Step.OVER:
            own["tools"] = lead.tools(state)
        if viewer.sees_secrets:
            own["secrets"] = lead.secrets(state)
        if viewer.sees_secrets and step is not Step.OVER:
            own |= {"odds": lead.odds(state), "clues": lead.clues(state), "pile": lead.pile(state)}
        return own

    @cached_property
    def _playable_posture(self) -> team.Posture:
        return team.playable_posture(self.state)


def _public(state: State) -> Fields:
    step = state.board.step
    fields: Fields = {"brief": story.brief(state.setup), "scene": story.scene(state)}
    if step is Step.DRAFT:
        return fields | {"budget": draft.budget(state), "market": draft.market(state)}
    fields["chain"] = play.chain(state.setup, state.board)
    fields |= {"clock": play.clock(state), "roll": play.last_roll(state)}
    if step is Step.OVER:
        return fields | {"ending": story.ending(state)}
    if step is not Step.COMPLICATION:
        fields["posture"] = team.posture(state)
    return fields | {"proposals": team.proposals(state)}
