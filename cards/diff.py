"""What changes when one deck takes the place of another."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext as _

from cards.deck import Campaign, Control, Deck, Stage, Technique
from cards.story import Objective

Card = TypeVar("Card", Technique, Control, Campaign)


@dataclass(frozen=True, slots=True)
class Change:
    subject: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    changes: tuple[Change, ...]


def compare(old: Deck, new: Deck) -> list[Section]:
    """Only the kinds of change that there are."""
    techniques = old.technique_by_id, new.technique_by_id
    controls = old.control_by_id, new.control_by_id
    campaigns = {each.id: each for each in old.campaigns}, {each.id: each for each in new.campaigns}
    successors = {each.id: each.successor for each in new.derivation.followed}
    sections = {
        _("Techniques added"): _missing(techniques[1], techniques[0]),
        _("Techniques removed"): _missing(*techniques, successors),
        _("Controls added"): _missing(controls[1], controls[0]),
        _("Controls removed"): _missing(*controls),
        _("Controls re-costed"): _altered(*controls, _price),
        _("Stealth changed"): _altered(*techniques, lambda card: str(card.stealth)),
        _("Stages changed"): _altered(*techniques, _stages),
        _("Roles changed"): _altered(*controls, lambda card: _(card.role.label)),
        _("Coverage changed"): _remapped(*controls),
        _("Cards reworded"): _reworded(*techniques) + _reworded(*controls),
        _("Campaigns added"): _missing(campaigns[1], campaigns[0]),
        _("Campaigns removed"): _missing(*campaigns),
        _("Contents"): _contents(old, new),
    }
    return [Section(title, tuple(changes)) for title, changes in sections.items() if changes]


def objectives_affected(old: Deck, new: Deck, objectives: Iterable[Objective]) -> list[Change]:
    before, after = (
        {card.id: card.stealth for card in deck.pool(Stage.OBJECTIVE)} for deck in (old, new)
    )
    changes = []
    for objective in objectives:
        details = []
        for key in objective.techniques:
            figures = {"id": key, "before": before.get(key), "after": after.get(key)}
            if key in before and key not in after:
                details.append(_("It loses %(id)s.") % figures)
            elif key in after and key not in before:
                details.append(_("It gains %(id)s.") % figures)
            elif before.get(key) != after.get(key):
                details.append(_("%(id)s goes from Stealth %(before)s to %(after)s.") % figures)
        if details and not after.keys() & set(objective.techniques):
            details.append(_("No technique fits it, so it cannot be played."))
        if details:
            changes.append(Change(objective.title, " ".join(details)))
    return changes


def _title(card: Technique | Control | Campaign) -> str:
    return f"{card.id} {card.name}"


def _price(card: Control) -> str:
    return _("cost %(cost)s, Signal +%(signal)s") % {"cost": card.cost, "signal": card.signal}


def _stages(card: Technique) -> str:
    return ", ".join(_(stage.label) for stage in card.stages) or _("no stage")


def _shared(old: Mapping[str, Card], new: Mapping[str, Card]) -> list[tuple[Card, Card]]:
    return [(old[key], new[key]) for key in sorted(old.keys() & new.keys())]


def _missing(
    here: Mapping[str, Card], there: Mapping[str, Card], successors: Mapping[str, str] = {}
) -> list[Change]:
    return [
        Change(_title(here[key]), _("now %s") % successors[key] if key in successors else "")
        for key in sorted(here.keys() - there.keys())
    ]


def _altered(
    old: Mapping[str, Card], new: Mapping[str, Card], value: Callable[[Card], str]
) -> list[Change]:
    return [
        Change(_title(after), f"{value(before)} → {value(after)}")
        for before, after in _shared(old, new)
        if value(before) != value(after)
    ]


def _remapped(old: Mapping[str, Control], new: Mapping[str, Control]) -> list[Change]:
    changes = []
    for before, after in _shared(old, new):
        had, has = set(before.techniques), set(after.techniques)
        if had != has:
            figures = {"gained": len(has - had), "lost": len(had - has)}
            detail = _("%(gained)s gained, %(lost)s lost") % figures
            changes.append(Change(_title(after), f"{len(had)} → {len(has)} ({detail})"))
    return changes


def _reworded(
    old: Mapping[str, Technique | Control], new: Mapping[str, Technique | Control]
) -> list[Change]:
    return [
        Change(_title(old[key]), f"{new[key].name}: {new[key].text}")
        for key in sorted(old.keys() & new.keys())
        if (old[key].name, old[key].text) != (new[key].name, new[key].text)
    ]


def _contents(old: Deck, new: Deck) -> list[Change]:
    def contents(deck: Deck) -> dict[str, object]:
        described = sum(bool(card.description) for card in deck.all_techniques)
        described += sum(bool(card.description) for card in deck.all_controls)
        return {
            _("ATT&CK"): deck.attack_version or _("not stated"),
            _("Mapping"): deck.mapping_version or _("not stated"),
            _("ATLAS"): (deck.atlas_version or _("not stated")) if deck.atlas else _("none"),
            _("Cards with the publisher's description"): described,
            _("CAF outcomes"): len(deck.caf_outcomes),
        }

    before, after = contents(old), contents(new)
    return [
        Change(key, f"{before[key]} → {after[key]}") for key in after if before[key] != after[key]
    ]
