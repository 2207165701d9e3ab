"""The game's cards and tokens, and what is printed on them."""

from enum import StrEnum

from sessions.games.phrases import Phrase
from sessions.games.phrases import phrase as _

FULL_TRUST = 5
PROTECTED_TO_WIN = 6  # of ten: more than the exploited and the open together
EXPLOITED_TO_WIN = 5  # as many as the protected and the open together
PAIRED_TEAM = 6  # the largest team: two of its members share one set of action cards
LARGE_COMPANY = 8  # from this many players on, Team Building has more cards and deals more


class Employee(StrEnum):
    CISO = "ciso"
    PENTESTER = "pentester"
    CLOUD_SECURITY = "cloud_security"
    THREAT_HUNTER = "threat_hunter"
    MALWARE_ANALYST = "malware_analyst"
    INCIDENT_RESPONDER = "incident_responder"
    SCRIPT_KIDDIE = "script_kiddie"
    CRACKER = "cracker"
    CYBERTERRORIST = "cyberterrorist"
    HACKTIVIST = "hacktivist"

    @property
    def is_bad(self) -> bool:
        return self in BAD_EMPLOYEES

    @property
    def label(self) -> Phrase:
        return _EMPLOYEES[self][0]

    @property
    def text(self) -> Phrase:
        return _EMPLOYEES[self][1]


ORDINARY_EMPLOYEES = (
    Employee.PENTESTER,
    Employee.CLOUD_SECURITY,
    Employee.THREAT_HUNTER,
    Employee.MALWARE_ANALYST,
    Employee.INCIDENT_RESPONDER,
)
BAD_EMPLOYEES = (
    Employee.SCRIPT_KIDDIE,
    Employee.CRACKER,
    Employee.CYBERTERRORIST,
    Employee.HACKTIVIST,
)
_EMPLOYEES = {
    Employee.CISO: (_("CISO"), _("You answer for security, and you have read everyone's file.")),
    Employee.PENTESTER: (_("Pentester"), _("You break in by invitation, and write it all down.")),
    Employee.CLOUD_SECURITY: (_("Cloud Security"), _("You close what others leave open.")),
    Employee.THREAT_HUNTER: (_("Threat Hunter"), _("You look for what the alarms missed.")),
    Employee.MALWARE_ANALYST: (_("Malware Analyst"), _("You take hostile code apart for fun.")),
    Employee.INCIDENT_RESPONDER: (_("Incident Responder"), _("Yours is the phone that rings.")),
    Employee.SCRIPT_KIDDIE: (_("Script Kiddie"), _("You found a tool, and it has a big button.")),
    Employee.CRACKER: (_("Cracker"), _("Every lock has a price, and you have a buyer.")),
    Employee.CYBERTERRORIST: (_("Cyberterrorist"), _("You want the outage on the evening news.")),
    Employee.HACKTIVIST: (_("Hacktivist"), _("You have a cause, and now a staff pass too.")),
}


class Action(StrEnum):
    PROTECTION = "protection"
    ATTACK = "attack"

    @property
    def other(self) -> "Action":
        return Action.ATTACK if self is Action.PROTECTION else Action.PROTECTION

    @property
    def label(self) -> Phrase:
        return _("Protection") if self is Action.PROTECTION else _("Attack")


class Mark(StrEnum):
    """The token on a threat."""

    OPEN = "open"
    PROTECTED = "protected"
    EXPLOITED = "exploited"

    @property
    def label(self) -> Phrase:
        labels = {Mark.PROTECTED: _("Protected"), Mark.EXPLOITED: _("Exploited")}
        return labels.get(self, _("Open"))


class Card(StrEnum):
    """A Team Building card."""

    CONFIDENCE = "confidence"
    TAKE_CONTROL = "take_control"
    REJECTION = "rejection"
    PEER_REVIEW = "peer_review"
    ACCEPT_RESPONSIBILITY = "accept_responsibility"
    RANDOM_SEED = "random_seed"
    SHADOWER = "shadower"
    BUSTED = "busted"
    PERSEVERANCE = "perseverance"
    SECURITY_TOOL = "security_tool"

    @property
    def is_immediate(self) -> bool:
        return self in (Card.CONFIDENCE, Card.TAKE_CONTROL)

    @property
    def label(self) -> Phrase:
        return _CARDS[self][0]

    @property
    def text(self) -> Phrase:
        return _CARDS[self][1]

    @property
    def timing(self) -> Phrase:
        if self.is_immediate:
            return _("Immediately")
        return _("Entire game") if self is Card.SECURITY_TOOL else _("One use")


_CARDS = {
    Card.CONFIDENCE: (
        _("Confidence"),
        _("The leader shows their employee card to one player. Trust +1."),
    ),
    Card.TAKE_CONTROL: (
        _("Take Control"),
        _(
            "You become the leader, and choose the threat and team again. "
            "No other card is used this round. Trust −1."
        ),
    ),
    Card.REJECTION: (
        _("Rejection"),
        _("Throw out the plan. You deal new cards, and choose the threat and team. Trust −1."),
    ),
    Card.PEER_REVIEW: (
        _("Peer Review"),
        _("Add one more player to the team, unless it already has six."),
    ),
    Card.ACCEPT_RESPONSIBILITY: (
        _("To Accept Responsibility"),
        _("Swap one member of the team for a player who is not on it."),
    ),
    Card.RANDOM_SEED: (
        _("Random Seed"),
        _("Choose a member of the team, or yourself. Their action card is drawn blind."),
    ),
    Card.SHADOWER: (
        _("Shadower"),
        _("Name another member of the team. You alone see the action card that they play."),
    ),
    Card.BUSTED: (_("Busted"), _("Turn a protected threat into an exploited one. Trust −1.")),
    Card.PERSEVERANCE: (
        _("Perseverance"),
        _("Turn an exploited threat into a protected one. Trust +1."),
    ),
    Card.SECURITY_TOOL: (
        _("Security Tool"),
        _(
            "Once a round, cancel an Attack as it is revealed, "
            "or protect a threat with the tool symbol outright."
        ),
    ),
}


def team_building_deck(players: int) -> tuple[Card, ...]:
    deck = (*Card, Card.PEER_REVIEW, Card.RANDOM_SEED)
    if players < LARGE_COMPANY:
        return deck
    extras = (Card.CONFIDENCE, Card.RANDOM_SEED, Card.BUSTED, Card.PERSEVERANCE)
    return (*deck, *extras, Card.SHADOWER, Card.SHADOWER)


def cards_per_deal(players: int) -> int:
    return 2 if players < LARGE_COMPANY else 3
