"""The draft, votes, the turn to roll, and who may do what."""

import pytest

from cards.deck import Stage
from sessions.games.base import PUBLIC, Person, Refusal, Reseat, Undo
from sessions.games.blast_radius import GAME
from sessions.games.blast_radius import commands as cmd
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.ruleset import Ruleset
from tests.sessions.games.blast_radius.bench import ANA, BEN, LEAD, SOLO, WATCHER, Bench, setup

ENTRY = "investigate/sensor/entry"


def test_the_team_may_change_its_mind_within_the_budget_until_the_lock():
    bench = Bench()
    with pytest.raises(Refusal, match="at least one control"):
        bench.send(LEAD, cmd.LockPosture())
    for card in ("broad", "vast", "backup"):
        bench.send(ANA, cmd.Buy(card))
    with pytest.raises(Refusal, match="costs 2, and the budget has 1 left"):
        bench.send(BEN, cmd.Buy("audit"))
    with pytest.raises(Refusal, match="already in the posture"):
        bench.send(BEN, cmd.Buy("vast"))
    bench.send(BEN, cmd.Sell("vast"))
    bench.send(BEN, cmd.Buy("audit"))
    bench.send(LEAD, cmd.LockPosture())
    assert bench.board.posture == ("broad", "backup", "audit")
    with pytest.raises(Refusal, match="locked"):
        bench.send(ANA, cmd.Sell("audit"))


def test_backing_shows_who_wants_which_card_and_counts_once():
    bench = Bench()
    for actor in (ANA, ANA, BEN):
        bench.send(actor, cmd.BackCard("sensor"))
    bench.send(BEN, cmd.UnbackCard("sensor"))
    offer, backers = bench.view(PUBLIC).market.offers[0]
    assert (offer.card.id, [backer.seat for backer in backers]) == ("sensor", [ANA.seat])


def test_a_posture_that_cannot_win_is_flagged_to_the_lead_alone_before_the_lock():
    bench = Bench(setup(stealth=18))
    bench.send(ANA, cmd.Buy("backup"))  # it can reveal on a 19, but 20 + 4 cannot contain at 25
    assert [str(stage) for stage in bench.view(LEAD).secrets.out_of_reach] == ["Objective"]
    with pytest.raises(Refusal, match="private panel"):
        bench.send(LEAD, cmd.LockPosture())
    assert GAME.decide(bench.state, SOLO, cmd.LockPosture(), bench.dice)
    bench.send(ANA, cmd.Buy("audit"))
    assert not bench.view(LEAD).secrets.out_of_reach
    bench.send(LEAD, cmd.LockPosture())


def test_draft_picks_and_votes_do_not_make_each_other_stale():
    bench = Bench()

    def turns(*commands):
        before = GAME.status(bench.state).turn
        for actor, command in commands:
            bench.send(actor, command)
        return GAME.status(bench.state).turn != before

    assert not turns((ANA, cmd.Buy("sensor")), (BEN, cmd.BackCard("wall")), (BEN, cmd.SetReady()))
    assert turns((LEAD, cmd.LockPosture()))
    assert not turns((ANA, cmd.Propose(ENTRY)), (LEAD, cmd.GiveClue(Stage.ENTRY)))
    assert turns((LEAD, cmd.Confirm(ENTRY)))
    assert turns((LEAD, cmd.ChangeAction()), (LEAD, cmd.Confirm(ENTRY)))
    assert turns((ANA, cmd.RollDie()))


def test_each_responder_has_one_vote_and_the_best_backed_move_leads():
    bench = Bench(posture="sensor", players=(2, 3, 5))
    bench.send(ANA, cmd.Propose("convene/main"))
    bench.send(ANA, cmd.Propose("hold"))
    bench.send(BEN, cmd.Propose(ENTRY))
    bench.send(Person(5, plays=True), cmd.Propose(ENTRY))
    entries = bench.view(LEAD).proposals.entries
    assert [(entry.move, entry.backers) for entry in entries] == [(ENTRY, (3, 5)), ("hold", (2,))]
    assert bench.view(LEAD).prompt.buttons[0].value == ENTRY


@pytest.mark.parametrize("opener", [(BEN, cmd.Propose(ENTRY)), (LEAD, cmd.ShowVotes())])
def test_a_hidden_vote_is_known_only_to_its_voter_until_opened(opener):
    def after(vote):
        bench = Bench(posture="sensor")
        bench.send(LEAD, cmd.SetHiddenVotes(True))
        bench.send(ANA, cmd.Propose(vote))
        return bench

    one, other = after("hold"), after(ENTRY)
    for viewer in (LEAD, BEN, PUBLIC):
        assert (one.view(viewer), one.log()) == (other.view(viewer), other.log())
    assert one.view(ANA) != other.view(ANA)
    one.send(*opener)
    assert one.view(BEN).proposals.entries[0].move == "hold"


def test_a_responder_confirms_only_when_the_team_may_act_freely():
    bench = Bench(posture="sensor")
    with pytest.raises(Refusal, match="The Lead confirms"):
        bench.send(ANA, cmd.Confirm("hold"))
    bench.send(LEAD, cmd.SetFreePlay(True))
    bench.send(ANA, cmd.Confirm("hold"))
    assert bench.board.round == 2


def test_the_turn_to_roll_goes_round_and_the_lead_can_roll_for_anyone():
    bench = Bench(posture="sensor")
    bench.move(ENTRY)
    with pytest.raises(Refusal, match="turn"):
        bench.roll(20, BEN)
    bench.roll(20, ANA)
    assert bench.state.room.roller == BEN.seat
    bench.check("contain/sensor/entry", 20)
    assert bench.state.room.roller == ANA.seat


def test_someone_who_leaves_gives_up_their_vote_and_their_turn_to_roll():
    bench = Bench(posture="sensor")
    bench.send(ANA, cmd.Propose("hold"))
    bench.send(LEAD, Reseat((BEN.seat, 9)))
    assert (bench.state.room.roller, bench.state.room.votes) == (BEN.seat, ())
    bench.send(LEAD, Reseat(()))
    assert bench.check(ENTRY, 20)[0].success


def test_the_lead_sees_who_has_not_taken_part():
    bench = Bench()
    bench.send(ANA, cmd.BackCard("wall"))
    assert bench.view(LEAD).secrets.quiet == (BEN.seat,)


def test_a_physical_die_is_marked_and_draws_nothing_from_the_seed():
    bench = Bench(posture="sensor")
    bench.move(ENTRY)
    for value in (0, 21):
        with pytest.raises(Refusal, match="1 to 20"):
            bench.send(LEAD, cmd.EnterRoll(value))
    assert bench.send(LEAD, cmd.EnterRoll(14))[0].roll.by_hand
    assert bench.dice.counter == 0
    assert any("14 + 7 Signal = 21 (physical die)" in line for line in bench.log())


def test_a_correction_needs_a_reason_is_logged_and_cannot_end_the_game():
    bench = Bench(posture="sensor")
    assert cmd.CorrectImpact.needs_reason
    bench.send(LEAD, cmd.CorrectImpact(9))
    assert bench.log()[-1] == "Impact is corrected from 0 to 9."
    for value in (-1, 10):
        with pytest.raises(Refusal, match="0 to 9"):
            bench.send(LEAD, cmd.CorrectImpact(value))


def test_an_action_cannot_be_changed_once_a_reroll_is_spent_on_it():
    bench = Bench(posture="sensor audit")
    bench.check(ENTRY, 1)
    bench.move("reroll/audit")
    with pytest.raises(Refusal, match="must be rolled"):
        bench.send(LEAD, cmd.ChangeAction())
    assert bench.board.step is Step.ROLL


def test_a_reveal_a_clue_and_an_ending_cannot_be_undone_but_a_miss_can():
    bench = Bench(setup(rules=Ruleset(ceiling=1)), "sensor wall")

    def final(events):
        return Undo.NEVER in {event.undo for event in events}

    assert not final(bench.check("investigate/wall/entry", 1))
    assert final(bench.send(LEAD, cmd.GiveClue(Stage.ENTRY)))
    assert final(bench.check(ENTRY, 20))
    assert not final(bench.move("hold"))
    assert final(bench.move("hold"))


@pytest.mark.parametrize(
    ("command", "refused"),
    [
        (cmd.Propose("hold"), (LEAD, WATCHER, PUBLIC, Person(99, plays=True))),
        (cmd.Confirm("hold"), (ANA, WATCHER, PUBLIC)),
        (cmd.SetFreePlay(True), (ANA, WATCHER)),
        (cmd.SetHiddenVotes(True), (ANA, WATCHER)),
        (cmd.CorrectImpact(3), (ANA, WATCHER)),
        (cmd.GiveClue(Stage.ENTRY), (ANA, WATCHER)),
        (cmd.WriteComplication("A", "B", "C"), (ANA, WATCHER, SOLO)),
    ],
)
def test_a_command_from_the_wrong_role_is_refused(command, refused):
    bench = Bench(posture="sensor")
    for actor in refused:
        with pytest.raises(Refusal):
            bench.send(actor, command)
    assert bench.send(ANA if LEAD in refused else LEAD, command)
