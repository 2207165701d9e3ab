from functools import partial

import pytest

from sessions.debrief import reviews
from sessions.debrief.analysis.luck import Effort, weigh_luck


@pytest.fixture(autouse=True)
def _brief_simulations(monkeypatch):
    effort = Effort(postures=1, swaps=1, trial_games=100, games=100)
    monkeypatch.setattr(reviews, "weigh_luck", partial(weigh_luck, effort=effort))
