import random
from collections import Counter
from itertools import combinations_with_replacement, pairwise, permutations, product

import pytest

from sessions.games.defence_dice.faces import (
    ATTACKS,
    COUNTERS,
    DEFENCES,
    OUR_COUNTERS,
    Face,
    Side,
    answers_to,
)
from sessions.games.defence_dice.narration import lesson, reason
from sessions.games.defence_dice.scoring import (
    Combination,
    Meeting,
    Mode,
    combination,
    judge,
    pair_off,
    strength,
    winner,
)

BREACH, DOS, PHISHING, MALWARE, HACKERS, ZERO_DAY = ATTACKS
BACKUP, CONFIG, UPDATES, INTERNET, STAFF, HOLISTIC = DEFENCES


def hands(faces):
    return list(combinations_with_replacement(faces, 5))


def ranked(faces, digits):
    return tuple(faces[int(digit) - 1] for digit in digits)


def by_the_book(pips):
    """The ranking, worked out another way: by pairs of equal dice, then by one number."""
    equal_pairs = sum(a == b for i, a in enumerate(pips) for b in pips[:i])
    level = [1, 2, 3, 0, 4, 6, 10].index(equal_pairs)
    return level, sum(2**pip * 128 ** pips.count(pip) for pip in set(pips))


class TestCombinations:
    @pytest.mark.parametrize("faces", [ATTACKS, DEFENCES])
    def test_all_7776_throws_fall_into_the_textbook_counts(self, faces):
        assert Counter(map(combination, product(faces, repeat=5))) == {
            Combination.TWO_OF_A_KIND: 3600,
            Combination.TWO_PAIRS: 1800,
            Combination.THREE_OF_A_KIND: 1200,
            Combination.FULL_RANGE: 720,
            Combination.COMBINED: 300,
            Combination.FOUR_OF_A_KIND: 150,
            Combination.FIVE_OF_A_KIND: 6,
        }

    def test_all_7776_throws_are_ordered_as_a_separate_reckoning_orders_them(self):
        throws = sorted(product(range(1, 7), repeat=5), key=by_the_book)
        assert len(throws) == 7776
        for low, high in pairwise(throws):
            equal = sorted(low) == sorted(high)
            for opener, replier in permutations(Side):
                won = winner(
                    Mode.COMBINATIONS, ranked(opener.faces, low), ranked(replier.faces, high)
                )
                assert won is (None if equal else replier), (low, high)

    def test_the_originals_list_runs_upward_even_from_its_best_to_the_nexts_worst(self):
        ladder = [
            ("11234", "66543"),
            ("11223", "66554"),
            ("11123", "66654"),
            ("12345", "23456"),
            ("11122", "66655"),
            ("11112", "66665"),
            ("11111", "66666"),
        ]
        strengths = [strength(ranked(ATTACKS, digits)) for rung in ladder for digits in rung]
        assert all(low < high for low, high in pairwise(strengths))

    @pytest.mark.parametrize(
        ("attack", "defence", "why"),
        [
            ("23456", "12345", "Full range each, but Zero Day (rank 6) is above Staff Awareness"),
            ("22211", "11166", "Combined each, but DoS (rank 2) is above Backup (rank 1)."),
            ("11112", "66655", "Four of a kind beats Combined."),
        ],
    )
    def test_the_result_names_what_decided_it(self, attack, defence, why):
        verdict = judge(Mode.COMBINATIONS, ranked(ATTACKS, attack), ranked(DEFENCES, defence))
        assert verdict.winner is Side.ATTACKERS
        assert why in str(reason(Mode.COMBINATIONS, verdict))


def combat(declared, count, face, answering):
    """The winner, when the reply has so many of one face, and the rest are as useless as can be."""
    others = sorted(
        (f for f in face.side.faces if f is not face), key=lambda f: f in answers_to(declared)
    )
    spare = others[:1] * (5 - answering)
    assert not set(spare) & set(answers_to(declared))
    return winner(Mode.COMBAT, (declared,) * count, (face,) * answering + tuple(spare))


class TestTheOriginalsCombatExamples:
    def test_four_staff_awareness_is_targeted_by_phishing_breaches_or_zero_day(self):
        assert set(answers_to(STAFF)) == {PHISHING, BREACH, ZERO_DAY}
        for attack in (PHISHING, BREACH, ZERO_DAY):
            assert combat(STAFF, 4, attack, 5) is Side.ATTACKERS
            assert combat(STAFF, 4, attack, 4) is None
            assert combat(STAFF, 4, attack, 3) is Side.DEFENDERS
        assert combat(STAFF, 4, MALWARE, 5) is Side.DEFENDERS

    def test_three_phishing_is_countered_by_three_or_more_staff_internet_or_holistic(self):
        assert set(answers_to(PHISHING)) == {STAFF, INTERNET, HOLISTIC}
        for defence in (STAFF, INTERNET, HOLISTIC):
            assert combat(PHISHING, 3, defence, 2) is Side.ATTACKERS
            assert combat(PHISHING, 3, defence, 3) is None
            assert combat(PHISHING, 3, defence, 4) is Side.DEFENDERS

    @pytest.mark.parametrize("defence", [BACKUP, CONFIG, INTERNET])
    def test_two_malware_falls_to_three_relevant_dice(self, defence):
        assert combat(MALWARE, 2, defence, 3) is Side.DEFENDERS

    def test_three_malware_and_three_backup_draw(self):
        assert combat(MALWARE, 3, BACKUP, 3) is None
        assert combat(BACKUP, 3, MALWARE, 3) is None

    def test_zero_day_targets_every_defence_and_holistic_counters_every_attack(self):
        assert all(combat(defence, 2, ZERO_DAY, 3) is Side.ATTACKERS for defence in DEFENCES)
        assert all(combat(attack, 2, HOLISTIC, 3) is Side.DEFENDERS for attack in ATTACKS)

    @pytest.mark.parametrize(("top", "rival"), [(ZERO_DAY, HOLISTIC), (HOLISTIC, ZERO_DAY)])
    @pytest.mark.parametrize("count", range(1, 6))
    def test_a_top_face_yields_only_to_the_other_or_to_a_full_range(self, top, rival, count):
        for reply in hands(rival.side.faces):
            if reply == rival.side.faces[:5] or reply.count(rival) > count:
                expected = rival.side
            else:
                expected = None if reply.count(rival) == count else top.side
            assert winner(Mode.COMBAT, (top,) * count, reply) is expected


def test_in_combat_different_faces_do_not_add_up():
    reply = (BACKUP, BACKUP, CONFIG, CONFIG, HOLISTIC)
    assert winner(Mode.COMBAT, (MALWARE,) * 3, reply) is Side.ATTACKERS
    assert winner(Mode.COMBAT, (MALWARE,) * 2, DEFENCES[:5]) is Side.ATTACKERS


def test_the_counter_table_is_the_published_one_plus_ours():
    published = {
        attack: {d for d in COUNTERS[attack] if (attack, d) not in OUR_COUNTERS} - {HOLISTIC}
        for attack in ATTACKS
    }
    assert published == {
        MALWARE: {BACKUP, CONFIG, INTERNET},
        PHISHING: {STAFF, INTERNET},
        BREACH: {STAFF},
        HACKERS: set(),
        DOS: set(),
        ZERO_DAY: set(),
    }
    assert set(COUNTERS[HACKERS]) == {CONFIG, UPDATES, INTERNET, HOLISTIC}
    assert set(COUNTERS[DOS]) == {CONFIG, INTERNET, HOLISTIC}
    assert all(defence in COUNTERS[attack] for attack, defence in OUR_COUNTERS)


class TestAttackMatcher:
    def test_every_pair_of_hands_agrees_with_brute_force(self):
        shuffle = random.Random(7).sample
        orders = {hand: set(permutations(hand)) for hand in hands(DEFENCES)}
        for attack, defence in product(hands(ATTACKS), orders):
            a, b, c, d, e = (COUNTERS[face] for face in attack)
            most = max(
                (v in a) + (w in b) + (x in c) + (y in d) + (z in e)
                for v, w, x, y, z in orders[defence]
            )
            attack, defence = tuple(shuffle(attack, 5)), tuple(shuffle(defence, 5))
            pairs = pair_off(attack, defence)
            assert len(pairs) == len(set(pairs.values())) == most, (attack, defence)
            assert all(defence[die] in COUNTERS[attack[met]] for die, met in pairs.items())
            assert (winner(Mode.MATCHER, attack, defence) is Side.DEFENDERS) == (most == 5)

    def test_holistic_is_saved_for_the_zero_day_where_a_greedy_pairing_would_spend_it(self):
        attack = (MALWARE, MALWARE, PHISHING, DOS, ZERO_DAY)
        verdict = judge(Mode.MATCHER, attack, (HOLISTIC, INTERNET, CONFIG, BACKUP, UPDATES))
        assert verdict.winner is Side.DEFENDERS
        assert set(verdict.meetings) == {
            Meeting(MALWARE, BACKUP),
            Meeting(MALWARE, UPDATES),
            Meeting(PHISHING, INTERNET),
            Meeting(DOS, CONFIG),
            Meeting(ZERO_DAY, HOLISTIC),
        }

    def test_a_full_range_does_not_counter_a_zero_day_die(self):
        verdict = judge(Mode.MATCHER, (ZERO_DAY, MALWARE, HACKERS, DOS, PHISHING), DEFENCES[:5])
        assert verdict.winner is Side.ATTACKERS
        assert str(reason(Mode.MATCHER, verdict)) == "No die was left to counter 1 Zero Day."


def test_every_meeting_has_a_lesson_and_every_counter_its_own():
    meetings = [Meeting(*pair) for pair in product((*ATTACKS, None), (*DEFENCES, None))][:-1]
    assert all(str(lesson(meeting)).endswith(".") for meeting in meetings)
    whys = [why for counters in COUNTERS.values() for why in counters.values()]
    assert len(set(whys)) == len(whys)
    assert len({str(face.label) for face in Face}) == 12
