"""The rules of a round, from the rule book's tables."""

import pytest

from cards.deck import Stage
from sessions.games.base import Refusal
from sessions.games.blast_radius import GAME
from sessions.games.blast_radius import events as ev
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.ruleset import Ruleset, Track, Tracks, chance, with_house_rules
from tests.sessions.games.blast_radius.bench import AI_STAGES, Bench, setup

SHORT = (Stage.ENTRY, Stage.EXPANSION, Stage.OBJECTIVE)
ENDLESS = Ruleset(ceiling=99)


@pytest.mark.parametrize(
    ("kind", "card", "difficulty", "least_face"),
    [
        ("investigate", "sensor", 12, 5),
        ("investigate", "wall", 17, 11),
        ("contain", "sensor", 14, 7),
        ("contain", "wall", 19, 13),
    ],
)
def test_a_check_succeeds_at_exactly_its_difficulty(kind, card, difficulty, least_face):
    for face in (least_face - 1, least_face):
        bench = Bench(posture="sensor wall")
        if kind == "contain":
            bench.check("investigate/sensor/entry", 20)
        checked = bench.check(f"{kind}/{card}/entry", face)[0]
        assert (checked.difficulty, checked.success) == (difficulty, face == least_face)
        assert checked.odds == (21 - least_face) / 20


def test_a_natural_1_or_20_is_nothing_special():
    assert Bench(setup(stealth=8), "sensor").check("investigate/sensor/entry", 1)[0].success
    assert not Bench(setup(stealth=18), "broad").check("investigate/broad/entry", 20)[0].success
    assert (chance(5, 7), chance(25, 2)) == (1, 0)


def test_a_control_that_fails_in_round_3_is_ready_in_round_6():
    bench = Bench(posture="sensor")
    bench.hold(2)
    bench.check("investigate/sensor/entry", 1)
    for _ in (4, 5):
        with pytest.raises(Refusal, match="cooling down until round 6"):
            bench.move("investigate/sensor/entry")
        bench.hold(1)
    assert bench.check("investigate/sensor/entry", 20)[0].round == 6


def test_the_adversary_advances_after_round_4_and_every_third_round_without_limit():
    bench = Bench(setup(rules=ENDLESS), "sensor")
    bench.hold(20)
    advances = [(e.round, e.added.main) for e in bench.events if isinstance(e, ev.Advanced)]
    assert advances == [(round, 5) for round in (4, 7, 10, 13, 16, 19)]


def test_prevent_blunts_a_technique_only_once_revealed_and_even_while_cooling():
    bench = Bench(setup(controls=("sensor", "wall", "gate")), "sensor wall gate")
    assert bench.state.situation.advance == Tracks(5)
    bench.check("investigate/sensor/entry", 20)
    bench.hold(1)
    bench.check("investigate/wall/foothold", 1)
    bench.check("investigate/gate/foothold", 1)
    assert bench.board.impact == Tracks(4)


def test_a_revealed_technique_adds_to_an_advance_until_it_is_contained():
    bench = Bench(posture="sensor wall")
    bench.check("investigate/sensor/entry", 20)
    assert bench.state.situation.advance == Tracks(5)
    bench.check("contain/sensor/entry", 20)
    assert bench.state.situation.advance == Tracks(4)


def test_an_advance_is_at_least_1():
    bench = Bench(setup(SHORT, controls=("wall",)), "wall")
    for stage in SHORT:
        bench.check(f"investigate/wall/{stage}", 20)
    bench.hold(1)
    assert bench.board.impact == Tracks(1)


def test_convene_removes_2_readies_every_control_and_works_once():
    bench = Bench(posture="sensor")
    bench.hold(4)
    bench.check("investigate/sensor/entry", 1)
    bench.move("convene/main")
    assert (bench.board.round, bench.board.impact.main) == (7, 3)
    assert [card.id for card in bench.state.situation.ready] == ["sensor"]
    with pytest.raises(Refusal, match="only once"):
        bench.move("convene/main")


def test_impact_never_goes_below_0():
    bench = Bench(posture="sensor")
    assert bench.move("convene/main")[0].relief == 0
    assert bench.board.impact == Tracks(0)


def test_recover_costs_no_action_works_while_cooling_and_is_used_once():
    bench = Bench(posture="backup sensor")
    with pytest.raises(Refusal, match="no impact"):
        bench.move("recover/backup/main")
    bench.hold(3)
    bench.check("investigate/backup/entry", 1)
    with pytest.raises(Refusal, match="does not have that ability"):
        bench.move("recover/sensor/main")
    bench.move("recover/backup/main")
    assert (bench.board.round, bench.board.impact.main) == (5, 3)
    with pytest.raises(Refusal, match="already used"):
        bench.move("recover/backup/main")


def test_several_rerolls_may_go_on_one_check_before_the_clock_moves():
    bench = Bench(posture="sensor audit review")
    bench.check("investigate/sensor/entry", 1)
    bench.check("reroll/audit", 2)
    assert (bench.board.step, bench.board.round) == (Step.REROLL, 1)
    with pytest.raises(Refusal, match="already used"):
        bench.move("reroll/audit")
    assert bench.check("reroll/review", 20)[0].reroll
    assert (bench.board.revealed, bench.board.ready_in) == ((Stage.ENTRY,), {})


def test_a_declined_reroll_is_kept_and_the_control_cools():
    bench = Bench(posture="sensor audit")
    bench.check("investigate/sensor/entry", 1)
    bench.move("accept")
    assert (bench.board.round, bench.board.ready_in, bench.board.spent) == (2, {"sensor": 4}, ())


def test_under_the_house_rule_each_prevent_card_blunts_one_technique_and_advances_are_later():
    rules = with_house_rules(Ruleset(), ["prevent-once"])
    bench = Bench(setup(controls=("wall", "gate"), rules=rules), "wall gate")
    for stage in ("entry", "foothold", "elevation"):
        bench.check(f"investigate/wall/{stage}", 20)
    bench.hold(2)
    assert bench.state.room.last_advance == ev.Advanced(5, Tracks(3), Tracks(3))


def test_the_last_reveal_can_win_and_does_so_before_the_advance():
    bench = Bench(setup(SHORT, rules=Ruleset(ceiling=1)), "sensor")
    for key in ("investigate/sensor/objective", "contain/sensor/objective"):
        bench.check(key, 20)
    bench.check("investigate/sensor/entry", 20)
    assert bench.board.ending is None
    bench.check("investigate/sensor/expansion", 20)
    assert bench.board.ending == ev.Ended(4, won=True)
    assert GAME.status(bench.state).outcome.defenders_won


def test_the_game_is_lost_when_impact_reaches_the_ceiling():
    bench = Bench(posture="sensor")
    bench.hold(7)
    assert bench.board.ending == ev.Ended(7, won=False, track=Track.MAIN)
    with pytest.raises(Refusal, match="game is over"):
        bench.move("hold")


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("contain/sensor/foothold", "must be revealed"),
        ("investigate/sensor/entry", "already revealed"),
        ("investigate/wall/foothold", "not in the posture"),
        ("investigate/sensor/ai_entry", "not in this chain"),
        ("convene/ai", "no AI System"),
        ("accept", "choosing its action"),
        *((key, "not a move") for key in ("", "hold/x", "investigate/sensor", "resolve/x")),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(key, reason):
    bench = Bench(posture="sensor")
    bench.check("investigate/sensor/entry", 20)
    with pytest.raises(Refusal, match=reason):
        bench.move(key)


def atlas(posture, controls=("sensor",), ai_ceiling=4):
    rules = Ruleset(ceiling=20, ai_ceiling=ai_ceiling)
    return Bench(setup(AI_STAGES, controls=controls, rules=rules), posture)


def test_ai_stages_feed_the_ai_track_whose_ceiling_also_loses():
    bench = atlas("sensor")
    bench.hold(4)
    assert bench.board.impact == Tracks(3, 2)
    bench.hold(3)
    assert bench.board.ending == ev.Ended(7, won=False, track=Track.AI)


def test_the_least_advance_is_on_the_sum_and_falls_on_the_main_track():
    bench = atlas("wall", controls=("wall",), ai_ceiling=20)
    for stage in reversed(AI_STAGES[1:]):
        bench.check(f"investigate/wall/{stage}", 20)
    assert bench.state.situation.advance == Tracks(0, 1)
    bench.check("investigate/wall/ai_entry", 20)
    assert bench.state.situation.advance == Tracks(1, 0)


def test_convene_and_recover_relieve_the_track_that_the_team_chooses():
    bench = atlas("backup")
    bench.hold(4)
    bench.move("recover/backup/ai")
    bench.move("convene/main")
    assert bench.board.impact == Tracks(1, 0)
