"""The debrief's sheet for the NCSC Cyber Assessment Framework v4.0.

The codes and titles are the NCSC's (Crown copyright, Open Government Licence v3.0). The questions,
and the links from control families and complication themes to principles, are ours and
model-written.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db import models
from django.utils.translation import gettext_lazy as _

from cards.story import Theme

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise

PROVENANCE = _(
    "The objectives and principles are those of the NCSC Cyber Assessment Framework v4.0 "
    "(Crown copyright, Open Government Licence v3.0). The questions, and the links from control "
    "families to principles, are ours and model-written; the NCSC has not reviewed them."
)
CAVEAT = _(
    "People give these ratings; the dice never do. They support evidence for an assessment, "
    "and do not show that anyone is compliant."
)


class Rating(models.TextChoices):
    ACHIEVED = "achieved", _("Achieved")
    PARTIAL = "partial", _("Partially achieved")
    NOT_ACHIEVED = "not_achieved", _("Not achieved")
    NOT_ASSESSED = "not_assessed", _("Not assessed")


@dataclass(frozen=True, slots=True)
class Principle:
    id: str
    title: str
    question: "_StrPromise"
    families: tuple[str, ...] = ()  # of SP 800-53 controls
    themes: tuple[Theme, ...] = ()  # of complications

    @property
    def objective(self) -> str:
        return self.id[0]

    @property
    def objective_title(self) -> str:
        return OBJECTIVES[self.objective]


OBJECTIVES = {
    "A": "Managing security risk",
    "B": "Protecting against cyber attack",
    "C": "Detecting cyber security events",
    "D": "Minimising the impact of cyber security incidents",
}

PRINCIPLES = (
    Principle(
        "A1",
        "Governance",
        _(
            "Had this been real, would everyone have known who may take the hard decisions, "
            "and could we have reached that person at three in the morning?"
        ),
        families=("PM",),
        themes=(Theme.ROLES, Theme.ESCALATION),
    ),
    Principle(
        "A2",
        "Risk Management",
        _(
            "Is an attack like this one on our risk register, and has that changed what we "
            "spend money on?"
        ),
        families=("RA", "CA"),
    ),
    Principle(
        "A3",
        "Asset Management",
        _(
            "Could we list, within the hour, the systems and data that this attack would have "
            "reached, and who owns each?"
        ),
    ),
    Principle(
        "A4",
        "Supply Chain",
        _(
            "Do we know which suppliers could let this attack in, and what they are bound to "
            "tell us and do for us when it happens?"
        ),
        families=("SR", "SA"),
        themes=(Theme.SUPPLIERS,),
    ),
    Principle(
        "B1",
        "Service Protection Policies, Processes and Procedures",
        _(
            "Are the steps that we relied on today written down, and would we find people "
            "following them if we looked tomorrow?"
        ),
        families=("PL", "PS"),
        themes=(Theme.LEGAL,),
    ),
    Principle(
        "B2",
        "Identity and Access Control",
        _(
            "How far would one stolen account get in our organisation, and how soon could we "
            "shut it out everywhere?"
        ),
        families=("AC", "IA", "PE"),
    ),
    Principle(
        "B3",
        "Data Security",
        _(
            "Do we know where the data that an attacker would want is kept, and what stops it "
            "being read, changed or carried out?"
        ),
        families=("MP", "PT"),
    ),
    Principle(
        "B4",
        "System Security",
        _(
            "Are our systems patched, locked down and kept apart well enough that these "
            "techniques would have been hard work?"
        ),
        families=("CM", "MA", "SC"),
    ),
    Principle(
        "B5",
        "Resilient Networks and Systems",
        _(
            "Could the essential service carry on without the affected systems, and when did "
            "we last prove that we can restore them?"
        ),
        families=("CP",),
        themes=(Theme.BACKUPS, Theme.CONTINUITY),
    ),
    Principle(
        "B6",
        "Staff Awareness and Training",
        _(
            "Would the first colleague to see something odd have known whom to tell, and felt "
            "safe to do it?"
        ),
        families=("AT",),
    ),
    Principle(
        "C1",
        "Security Monitoring",
        _(
            "Which steps of this attack would have raised an alert in our real systems, and "
            "who would have been watching?"
        ),
        families=("AU", "SI"),
        themes=(Theme.EVIDENCE,),
    ),
    Principle(
        "C2",
        "Threat Hunting",
        _(
            "If no alert had fired, does anyone have the time, the data and the skill to go "
            "looking for these techniques?"
        ),
    ),
    Principle(
        "D1",
        "Response and Recovery Planning",
        _(
            "Would our response plan have told us what to do next at each turn of this "
            "incident, and whom to inform by when?"
        ),
        families=("IR",),
        themes=(Theme.COMMUNICATIONS,),
    ),
    Principle(
        "D2",
        "Lessons Learned",
        _(
            "What did we change after our last incident or exercise, and who checked that it "
            "was done?"
        ),
    ),
)

BY_ID = {principle.id: principle for principle in PRINCIPLES}
BY_FAMILY = {family: principle for principle in PRINCIPLES for family in principle.families}
BY_THEME = {theme: principle for principle in PRINCIPLES for theme in principle.themes}
