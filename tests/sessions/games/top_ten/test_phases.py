from collections import Counter

import pytest

from sessions.games.base import FACILITATOR, PUBLIC, Person, Refusal, Reseat
from sessions.games.top_ten import GAME
from sessions.games.top_ten import commands as c
from sessions.games.top_ten.pieces import Employee, Mark
from sessions.games.top_ten.state import Ending, Phase, Played, Secrets
from tests.sessions.games.top_ten.table import (
    ATTACK,
    DOUBLE,
    INNER,
    MIDDLE,
    OF_SIX,
    OUTER,
    PROTECTION,
    Table,
    player,
)


class TestHiring:
    @pytest.mark.parametrize(("players", "bad"), [(5, 2), (6, 2), (7, 3), (8, 3), (9, 3), (10, 4)])
    def test_the_sides_and_the_chance_of_no_ciso(self, players, bad):
        deals = [Table(players, seed).state for seed in range(600)]
        assert {len(state.bad_side) for state in deals} == {bad}
        expected = 0 if players == 10 else 1 / (players - bad + 1)
        absent = sum(state.ciso is None for state in deals) / len(deals)
        assert absent == pytest.approx(expected, rel=0.25)
        assert {seat for state in deals for seat in state.bad_side} == set(deals[0].players)

    @pytest.mark.parametrize("players", range(5, 11))
    def test_a_card_is_repeated_only_with_nine(self, players):
        hands = (Counter(Table(players, seed).state.employees.values()) for seed in range(30))
        repeated = {card for hand in hands for card, count in hand.items() if count > 1}
        assert repeated == ({Employee.PENTESTER} if players == 9 else set())

    @pytest.mark.parametrize("players", [4, 11])
    def test_other_numbers_of_players_are_refused(self, players):
        with pytest.raises(Refusal, match="5 to 10"):
            Table(players)

    def test_a_latecomer_watches(self):
        table = Table.seated()
        assert table.host(Reseat((1, 2, 3, 4, 5, 6))) == []
        assert table.view(6) == GAME.view(table.state, PUBLIC)
        assert "dealt an employee card" in table.refusal(player(6), c.Vote(1))


class TestSecrets:
    def test_standard_shows_the_bad_side_to_the_ciso_alone(self):
        table = Table.seated()
        assert [table.view(seat).hand.bad_side for seat in table.seats] == [(4, 5), (), (), (), ()]

    def test_the_variant_shows_the_bad_side_each_other(self):
        table = Table.seated(secrets=Secrets.VARIANT)
        known = [table.view(seat).hand.bad_side for seat in table.seats]
        assert known == [(4, 5), (), (), (5,), (4,)]

    def test_the_kickoff_waits_until_everyone_has_read_their_card(self):
        table = Table()
        for seat in (1, 1, 2, 3, 4):
            table.send(seat, c.Ready())
        assert table.state.phase is Phase.SECRETS
        table.send(5, c.Ready())
        assert table.state.phase is Phase.ELECTION


class TestElection:
    def test_the_most_votes_win_and_a_vote_for_oneself_counts(self):
        table = Table.seated()
        table.vote(1, 2, 2, 4, 5)
        assert (table.state.leader, table.state.trust) == (2, 5)
        assert "2 for seat 2 (seat 2, seat 3)" in table.log()[-2]

    def test_a_vote_can_change_until_all_are_in(self):
        table = Table.seated()
        table.send(1, c.Vote(1))
        table.vote(2, 1, 1, 2, 2)
        assert table.state.leader == 2

    def test_a_tie_costs_one_less_than_the_number_tied_and_only_they_stand_again(self):
        table = Table.seated(6)
        table.vote(1, 1, 2, 2, 3, 3)
        assert (table.state.trust, table.view(4).stage.tied) == (3, (1, 2, 3))
        assert "candidates" in table.refusal(player(1), c.Vote(4))
        table.vote(1, 1, 1, 2, 2, 2)
        assert (table.state.trust, table.state.candidates) == (2, (1, 2))

    @pytest.mark.parametrize(("trust", "ending"), [(4, None), (3, Ending.NO_TRUST)])
    def test_no_trust_is_a_loss_only_when_another_token_is_due(self, trust, ending):
        table = Table.seated(trust=trust)
        table.vote(1, 2, 3, 4, 5)
        assert (table.state.trust, table.state.ending) == (0, ending)

    def test_only_a_new_ballot_makes_votes_stale(self):
        table = Table.seated()
        turn = GAME.status(table.state).turn
        table.send(1, c.Vote(1))
        assert GAME.status(table.state).turn == turn
        table.vote(1, 1, 2, 2, 3)
        assert GAME.status(table.state).turn != turn


class TestThreatAndTeam:
    def test_only_the_leader_chooses_and_only_an_open_threat(self):
        table = Table.seated()
        table.place(protected=[0], exploited=[1])
        table.elect(2)
        assert table.refusal(player(1), c.ChooseThreat(2)) == "It is seat 2's turn."
        for threat in (0, 1, -1, 10):
            assert "still open" in table.refusal(player(2), c.ChooseThreat(threat))

    @pytest.mark.parametrize("team", [(), (1, 2), (1, 2, 2), (1, 2, 3, 4), (1, 2, 9)])
    def test_the_team_is_the_size_on_the_map(self, team):
        with pytest.raises(Refusal, match="Choose"):
            Table.seated().plan(team=team)

    def test_the_leader_can_change_threat_and_stay_off_the_team(self):
        table = Table.seated()
        table.elect()
        table.send(1, c.ChooseThreat(0))
        table.plan(5, (4, 3, 2))
        assert (table.state.mission.threat, table.state.awaited) == (5, (2, 3, 4))


class TestActionAndReport:
    def test_each_member_plays_once_and_nobody_else_does(self):
        table = Table.seated()
        table.plan()
        table.send(1, c.PlayAction(PROTECTION))
        assert "already" in table.refusal(player(1), c.PlayAction(ATTACK))
        assert "Only the team" in table.refusal(player(4), c.PlayAction(ATTACK))

    @pytest.mark.parametrize(
        ("threat", "attackers", "mark", "trust"),
        [
            (0, (), Mark.PROTECTED, 4),
            (0, (2,), Mark.EXPLOITED, 2),  # by a good player: nothing forbids it
            (DOUBLE, (2,), Mark.PROTECTED, 4),
            (DOUBLE, (2, 3), Mark.EXPLOITED, 2),
        ],
    )
    def test_the_result_and_the_follow_up_meeting(self, threat, attackers, mark, trust):
        table = Table.seated(trust=3)
        table.round(threat, attackers=attackers)
        state = table.state
        assert (state.marks[threat], state.trust) == (mark, trust)
        assert (state.phase, state.round, state.candidates) == (Phase.ELECTION, 2, table.seats)

    def test_trust_never_passes_five(self):
        table = Table.seated()
        table.round()
        assert table.state.trust == 5

    def test_an_exploit_with_no_trust_left_loses(self):
        table = Table.seated(trust=0)
        table.round(attackers=[1])
        assert table.state.ending is Ending.NO_TRUST

    def test_the_pile_is_shuffled(self):
        places = set()
        for seed in range(20):
            table = Table.seated(seed=seed)
            table.round(attackers=[1])
            places.add(table.view(2).rounds[0].cards.index(ATTACK))
        assert places == {0, 1, 2}

    def test_stopping_early_hides_the_rest_and_costs_trust(self):
        table = Table.seated()
        table.plan(DOUBLE)
        table.play_actions(1, 2, 3)
        for _ in range(2):
            assert "only once the threat" in table.refusal(player(1), c.StopReport())
            table.send(1, c.RevealAction())
        table.send(1, c.StopReport())
        assert table.view(4).rounds[0].cards == (ATTACK, ATTACK, None)
        assert (table.state.marks[DOUBLE], table.state.trust) == (Mark.EXPLOITED, 3)

    def test_stopping_early_with_no_trust_left_loses(self):
        table = Table.seated(trust=0)
        table.plan()
        table.play_actions(1, 2, 3)
        table.send(1, c.RevealAction())
        table.send(1, c.StopReport())
        assert table.state.ending is Ending.NO_TRUST


class TestTeamOfSix:
    def paired(self, seed=0):
        table = Table.seated(10, seed=seed)
        table.plan(OF_SIX, (1, 2, 3, 4, 5, 7))
        assert "on offer" in table.refusal(player(1), c.ChoosePair((5, 6)))
        table.send(1, c.ChoosePair((5, 7)))
        return table

    def test_the_pair_hold_one_card_each_and_hand_in_one(self):
        table = self.paired()
        holding = {table.view(seat).prompt.holding: seat for seat in (5, 7)}
        assert set(holding) == {ATTACK, PROTECTION}
        table.play_actions(5, 7)
        assert sorted(table.state.mission.pile) == [ATTACK] + [PROTECTION] * 4
        assert table.log()[-1] == f"The pair hand in the card that seat {holding[ATTACK]} holds."

    def test_a_coin_settles_a_disagreement(self):
        shared = set()
        for seed in range(10):
            table = self.paired(seed)
            table.play_actions(7)
            shared.add(table.state.mission.played[-1])
        assert shared == {Played((5, 7), action, chosen=False) for action in (ATTACK, PROTECTION)}


class TestLayers:
    @pytest.mark.parametrize(
        ("protected", "exploited", "last", "covered"),
        [
            (OUTER[1:], (), 0, MIDDLE + INNER),
            (OUTER[1:], (5,), 0, INNER),  # something has been done in the middle layer
            (OUTER[2:], (1,), 0, ()),
            (MIDDLE[1:], (), 5, INNER),
            (INNER[1:], (), 8, ()),  # nothing is covered outwards
        ],
    )
    def test_clearing_a_layer_protects_untouched_layers_inside_it(
        self, protected, exploited, last, covered
    ):
        table = Table.seated()
        table.place(protected, exploited)
        table.round(last)
        assert set(table.state.threats_marked(Mark.PROTECTED)) == {*protected, last, *covered}


class TestVictory:
    def test_five_exploited_win_for_the_bad_side_even_against_five_protected(self):
        table = Table.seated()
        table.place(protected=[1, 2, 3, 5, 8], exploited=[4, 6, 7, 9])
        table.round(attackers=[1])
        assert table.state.ending is Ending.HACKED
        assert not GAME.status(table.state).outcome.defenders_won
        assert table.refusal(FACILITATOR, c.MoveOn()) == "The game is over."

    def test_five_protected_and_four_exploited_decide_nothing(self):
        table = Table.seated()
        table.place(protected=[1, 2, 5, 8], exploited=[4, 6, 7, 9])
        table.round()
        assert table.state.phase is Phase.ELECTION


def last_chance(**options):
    table = Table.seated(**options)
    table.place(protected=[1, 2, 3, 5, 8])
    table.elect(3)
    table.round()
    assert table.state.phase is Phase.LAST_CHANCE
    return table


class TestLastChance:
    @pytest.mark.parametrize(
        ("ciso", "guesses", "ending"),
        [
            (True, (2, 2, 2, 1, 1), Ending.CISO_FOUND),
            (True, (1, 1, 1, 1, 2), Ending.PROTECTED),
            (True, (1, 2, 3, 4, 5), Ending.PROTECTED),
            (False, (2, 1, 1, 4, 5), Ending.NO_CISO_CALLED),
            (False, (1, 2, 3, 4, 1), Ending.PROTECTED),
            (False, (1, 1, 1, 1, 1), Ending.PROTECTED),
        ],
    )
    def test_everyone_points_and_all_the_bad_side_must_be_right(self, ciso, guesses, ending):
        table = last_chance(ciso=ciso)
        for seat in reversed(table.seats):  # the bad side being done does not end it
            assert table.view(seat).prompt.players == table.seats
            table.send(seat, c.NameCiso(guesses[seat - 1]))
        assert table.state.ending is ending

    def test_in_the_variant_only_the_bad_side_is_asked(self):
        table = last_chance(secrets=Secrets.VARIANT)
        assert [seat for seat in table.seats if table.view(seat).prompt] == [4, 5]
        table.send(4, c.NameCiso(1))
        table.send(5, c.NameCiso(1))
        assert table.state.ending is Ending.CISO_FOUND

    def test_the_retrospective_shows_everything_clockwise_from_the_last_leader(self):
        table = last_chance()
        for seat in table.seats:
            table.send(seat, c.NameCiso(2))
        shown = GAME.view(table.state, PUBLIC).retrospective
        assert shown.outcome.defenders_won
        assert [(each.seat, each.employee.is_bad, each.named) for each in shown.employees] == [
            (3, False, None),
            (4, True, 2),
            (5, True, 2),
            (1, False, None),
            (2, False, None),
        ]
        assert shown.encounters[0].played == tuple(Played((n,), PROTECTION) for n in (1, 2, 3))


class TestMovingOn:
    def test_only_the_host_can_and_the_log_says_so(self):
        table = Table()
        table.send(1, c.Ready())
        assert "Only the host" in table.refusal(player(1), c.MoveOn())
        table.act(Person(1, leads=True, plays=True), c.MoveOn())
        assert "The host moves play on without seat 2, seat 3, seat 4, seat 5." in table.log()
        assert table.state.phase is Phase.ELECTION

    def test_the_absent_abstain(self):
        table = Table.seated()
        assert table.refusal(FACILITATOR, c.MoveOn()) == "Nobody has voted yet."
        table.send(1, c.Vote(3))
        table.host(c.MoveOn())
        assert table.state.leader == 3

    def test_an_absent_leader_is_followed_by_the_next_player(self):
        table = Table.seated()
        table.elect(5)
        table.host(c.MoveOn())
        assert (table.state.leader, table.state.awaited) == (1, (1,))

    def test_an_absent_players_card_cannot_be_told_from_the_log(self):
        cards = set()
        for seed in range(10):
            table = Table.seated(seed=seed)
            table.plan(team=(1, 2, 5))
            table.send(1, c.PlayAction(PROTECTION))
            table.host(c.MoveOn())
            cards |= {(each.seats[0], each.action) for each in table.state.mission.played[1:]}
        assert cards == {(2, PROTECTION), (5, PROTECTION), (5, ATTACK)}

    def test_the_report_is_read_out_for_an_absent_leader(self):
        table = Table.seated()
        table.plan()
        table.play_actions()
        table.host(c.MoveOn())
        assert table.state.marks[0] is Mark.PROTECTED

    @pytest.mark.parametrize(("present", "ending"), [(4, "ciso_found"), (2, "protected")])
    def test_the_last_chance_is_judged_on_those_who_pointed(self, present, ending):
        table = last_chance()
        table.send(present, c.NameCiso(1))
        table.host(c.MoveOn())
        assert table.state.ending == ending
