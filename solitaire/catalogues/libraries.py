"""What players see of the libraries' own words. Where a library lacks one, our catalogue has it."""

import gettext
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from django.utils.translation import to_locale

from .messages import Key, Message

_FOLDERS = {
    "django": ("conf/locale", "contrib/auth/locale", "contrib/humanize/locale"),
    "allauth": ("locale",),
    "rest_framework": ("locale",),
}
_SEEN: dict[str, list[str | tuple[str, str]]] = {
    "django": [
        "This field is required.",
        "Enter a valid email address.",
        "Null characters are not allowed.",
        "The submitted file is empty.",
        "Select a valid choice. %(value)s is not one of the available choices.",
        (
            "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
            "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
        ),
        (
            "This password is too short. It must contain at least %d character.",
            "This password is too short. It must contain at least %d characters.",
        ),
        "This password is too common.",
        "This password is entirely numeric.",
        "The password is too similar to the %(verbose_name)s.",
        # Our own two fields, as that sentence names them.
        "email address",
        "public name",
    ],
    "allauth": [
        "You must type the same password each time.",
        "This account is currently inactive.",
        "Incorrect password.",
        "The password reset token was invalid.",
        "Be patient, you are sending too many requests.",
        "This step has expired. Please start again.",
        "An account already exists with this email address. Please sign in to that account "
        "first, then connect your %s account.",
        "Your account has no password set up.",
        "Your account has no verified email address.",
        "You cannot disconnect your last remaining third-party account.",
    ],
    "rest_framework": [
        "This field may not be null.",
        "This field may not be blank.",
        "A valid integer is required.",
        "Must be a valid boolean.",
        "Not a valid string.",
        "Surrogate characters are not allowed: U+{code_point:X}.",
        "Ensure this value is less than or equal to {max_value}.",
        "Ensure this value is greater than or equal to {min_value}.",
        "Ensure this field has no more than {max_length} characters.",
        '"{input}" is not a valid choice.',
        "Invalid data. Expected a dictionary, but got {datatype}.",
        "Authentication credentials were not provided.",
        'Method "{method}" not allowed.',
        'Unsupported media type "{media_type}" in request.',
    ],
}


def seen() -> list[Message]:
    return [
        Message(
            text if isinstance(text, str) else text[0],
            None if isinstance(text, str) else text[1],
            files=["solitaire/catalogues/libraries.py"],
            comments=[f"Shown by {library}, which has no translation of it."],
        )
        for library, texts in _SEEN.items()
        for text in texts
    ]


def with_lacking(ours: dict[Key, Message], language: str) -> dict[Key, Message]:
    lacking = [each for each in seen() if each.text not in _translated(language)]
    return ours | {each.key: each for each in lacking if each.key not in ours}


def folders(library: str) -> list[Path]:
    spec = find_spec(library)
    assert spec
    assert spec.origin
    return [Path(spec.origin).parent / folder for folder in _FOLDERS[library]]


@cache
def _translated(language: str) -> set[str]:
    catalogues = [
        gettext.translation("django", folder, [to_locale(language)], fallback=True)
        for library in _FOLDERS
        for folder in folders(library)
    ]
    keys = [key for each in catalogues for key in getattr(each, "_catalog", ())]
    return {key if isinstance(key, str) else key[0] for key in keys}
