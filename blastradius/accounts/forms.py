from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _


class InvitationForm(forms.Form):
    label = forms.CharField(
        label=_("Who is it for?"), help_text=_("Only admins see this."), max_length=150
    )
    email = forms.EmailField(label=_("Also send it to this email address"), required=False)
    admin = forms.BooleanField(
        label=_("Make them an admin"),
        help_text=_("Admins also manage decks, maps and people."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.MAIL_ENABLED:
            del self.fields["email"]
