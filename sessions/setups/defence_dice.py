from django import forms
from django.utils.translation import gettext_lazy as _

from sessions.games.defence_dice.faces import Side
from sessions.games.defence_dice.scoring import Mode
from sessions.games.defence_dice.state import MAX_TARGET, Setup
from sessions.games.dice import Dice
from sessions.setups.base import SetupForm

TOSS = "toss"
STANDARD = Setup()


class Form(SetupForm):
    pitch = _("A five-minute warm-up for anyone: attack dice against defence dice.")
    host_plays = True

    mode = forms.ChoiceField(
        label=_("How to play"),
        choices=[
            (Mode.COMBAT, _("Combat: declare a face, and the other side must outnumber it")),
            (Mode.COMBINATIONS, _("Combinations: the better five dice win, as in poker")),
            (Mode.MATCHER, _("Attack Matcher: the Defenders must counter every die")),
        ],
        initial=STANDARD.mode,
        widget=forms.RadioSelect,
    )
    target = forms.IntegerField(
        label=_("Points to win"), min_value=1, max_value=MAX_TARGET, initial=STANDARD.target
    )
    first_side = forms.ChoiceField(
        label=_("The first player's side"),
        help_text=_("The others are dealt to each side in turn, and anyone may change."),
        choices=[(Side.DEFENDERS, _("Defenders")), (Side.ATTACKERS, _("Attackers"))],
        initial=STANDARD.first_side,
    )
    opener = forms.ChoiceField(
        label=_("Who opens the first round"),
        help_text=_("In Attack Matcher it is always the Attackers."),
        choices=[
            (TOSS, _("Toss for it")),
            (Side.ATTACKERS, _("Attackers")),
            (Side.DEFENDERS, _("Defenders")),
        ],
        initial=TOSS,
    )

    def setup(self, dice: Dice) -> Setup:
        chosen = self.cleaned_data
        opener = dice.choose(tuple(Side)) if chosen["opener"] == TOSS else Side(chosen["opener"])
        return Setup(Mode(chosen["mode"]), chosen["target"], opener, Side(chosen["first_side"]))
