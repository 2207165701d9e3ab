import pytest

from tests.cast import Cast


@pytest.fixture
def lobby(db):
    """A Lead, the Responders Sam and Ria, and Oli, who watches."""
    table = Cast()
    table.sam, table.ria = table.join("Sam"), table.join("Ria")
    table.oli = table.join("Oli", watch="on")
    return table


@pytest.fixture
def draft(lobby):
    lobby.lead.do("start_game")
    return lobby


@pytest.fixture
def table(draft):
    """Round 1, with the market's cheapest control held."""
    draft.lock_a_posture()
    return draft
