import random
from dataclasses import replace

import pytest

from cards.deck import Deck
from sessions.games.defence_dice.agents import naive, skilled
from sessions.games.defence_dice.faces import Side
from sessions.games.defence_dice.scoring import Mode
from sessions.games.defence_dice.simulation import play_out, simulate
from sessions.games.defence_dice.state import Setup
from sessions.games.simulation import QuickDice, Request, SimulationError

REQUEST = Request(Deck("unused", (), ()), games=200, seed=1, agent="naive")


def test_a_seed_gives_the_same_figures_and_another_seed_others():
    request = replace(REQUEST, games=20)
    assert simulate(request) == simulate(request) != simulate(replace(request, seed=2))


def test_combinations_favours_neither_side():
    low, high = simulate(replace(REQUEST, mode="combinations")).interval
    assert low < 0.5 < high


def test_the_win_rate_is_the_defenders_who_seldom_match_skilled_attackers():
    assert simulate(replace(REQUEST, mode="matcher", agent="skilled", games=50)).win_rate < 0.3


def test_an_unknown_mode_is_refused_with_the_choices():
    with pytest.raises(SimulationError, match="no mode poker; try combinations, combat, matcher"):
        simulate(replace(REQUEST, mode="poker"))


@pytest.mark.parametrize("mode", Mode)
def test_skill_wins_more_rounds_for_the_same_side(mode):
    def rounds_won(defenders):
        dice = QuickDice(random.Random(3))
        players = {Side.ATTACKERS: naive, Side.DEFENDERS: defenders}
        games = (play_out(Setup(mode, target=15), players, dice) for _ in range(25))
        results = [result for game in games for result in game.results]
        return results.count(Side.DEFENDERS) / len(results)

    assert rounds_won(skilled) > rounds_won(naive)
