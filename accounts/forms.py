"""The forms of the account page."""

import secrets
from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.utils.translation import gettext_lazy as _

from .addresses import holders
from .models import NAME_TAKEN, User
from .names import LONGEST, name_key, tidy_name, validate_name


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            max_length=LONGEST,
            validators=[validate_name],
            widget=forms.TextInput({"autocomplete": "nickname", "spellcheck": "false"}),
            **options,
        )

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class PublicNameField(NameField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Public name"),
            help_text=_("Shown on the leaderboards. Your email address never is."),
        )
        #: The user who may keep their own name.
        self.holder = User()

    def clean(self, value: Any) -> str:
        name: str = super().clean(value)
        if self.holder.rivals(name).exists():
            raise forms.ValidationError(NAME_TAKEN)
        return name


class OwnPasswordField(forms.CharField):
    """Asks for the user's password before a step that cannot be taken back."""

    def __init__(self, user: User) -> None:
        widget = forms.PasswordInput({"autocomplete": "current-password"})
        super().__init__(label=_("Your password"), strip=False, widget=widget)
        self.user = user

    def clean(self, value: Any) -> str:
        password: str = super().clean(value)
        # Through allauth, so that wrong guesses count towards the limit on logins.
        if not get_adapter().reauthenticate(self.user, password):
            raise get_adapter().validation_error("enter_current_password")
        return password


class FormKeyField(forms.CharField):
    """Differs each time that a form is shown, so that a form which is sent twice is recognised."""

    def __init__(self) -> None:
        super().__init__(
            required=False, initial=secrets.token_urlsafe, widget=forms.HiddenInput, max_length=64
        )


class CorrectionForm(forms.Form):
    email = forms.EmailField(
        label=_("Mistyped? The right address"),
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        return email.lower()


class RenameForm(forms.Form):
    def __init__(self, user: User, data: Any = None, *, typed: str = "") -> None:
        super().__init__(data, initial={"public_name": typed or user.public_name})
        self.fields["public_name"] = field = PublicNameField()
        field.holder = user


class NewMemberForm(forms.ModelForm[User]):
    """For staff, in the admin panel."""

    public_name = PublicNameField()

    class Meta:
        model = User
        fields = ["email", "public_name"]

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if holders(email).exists():
            raise get_adapter().validation_error("email_taken")
        return email


class TokenForm(forms.Form):
    name = forms.CharField(label=_("Name of the new token"), max_length=40)
    form_key = FormKeyField()


class DeleteForm(forms.Form):
    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.user = user
        if user.has_usable_password():
            self.fields["password"] = OwnPasswordField(user)
        else:
            self.fields["name"] = forms.CharField(label=_("Type your public name to confirm"))

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name_key(name) != self.user.name_key:
            raise forms.ValidationError(_("That is not your public name."))
        return name
