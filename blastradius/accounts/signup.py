"""Apart from forms.py, because allauth imports this while it is defining its own forms."""

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from blastradius.accounts.models import User


class NameForm(forms.Form):
    first_name = forms.CharField(
        label=_("Your name"),
        help_text=_("As players and reports will show it."),
        max_length=50,
        widget=forms.TextInput({"autocomplete": "name"}),
    )
    field_order = ["first_name", "username", "email"]

    def signup(self, request: HttpRequest, user: User) -> None:
        """Required by allauth, which has already saved the name."""
