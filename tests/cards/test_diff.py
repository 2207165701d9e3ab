from dataclasses import replace

from cards.content.stories import objectives
from cards.diff import Change, compare, objectives_affected
from tests.cards import miniatures as mini


def test_a_deck_does_not_differ_from_itself(tmp_path):
    assert compare(mini.deck(tmp_path), mini.deck(tmp_path)) == []


def test_each_kind_of_change_is_listed(tmp_path):
    attack = mini.bundle(mini.pattern("T9100", "impact"), *mini.revoked("T9015", "T9100"))
    del attack["objects"][14]
    more = [("AU-02", key) for key in mini.TECHNIQUES[:12]]
    new = mini.deck(tmp_path, attack=attack, mapping=mini.mapping(mini.PAIRS + more))

    sections = {each.title: each.changes for each in compare(mini.deck(tmp_path), new)}

    assert sections["Techniques added"] == (Change("T9100 Trick T9100"),)
    assert sections["Techniques removed"] == (Change("T9015 Trick T9015", "now T9100"),)
    assert Change("T9012 Trick T9012", "18 → 16") in sections["Stealth changed"]
    audit = "AU-02 Café guard, AU"
    assert Change(audit, "cost 1, Signal +7 → cost 4, Signal +5") in sections["Controls re-costed"]
    assert Change(audit, "1 → 12 (11 gained, 0 lost)") in sections["Coverage changed"]


def test_an_objective_that_loses_its_techniques_is_named(tmp_path):
    old = mini.deck(tmp_path)
    new = replace(old, techniques=old.techniques[:-1])
    fits = {"Untouched": ("T9014",), "Narrowed": ("T9014", "T9015"), "Emptied": ("T9015",)}
    cards = [replace(objectives()[0], title=key, techniques=fit) for key, fit in fits.items()]
    assert objectives_affected(old, new, cards) == [
        Change("Narrowed", "It loses T9015."),
        Change("Emptied", "It loses T9015. No technique fits it, so it cannot be played."),
    ]
