"""Public names: what one may hold, and when two would pass for each other."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

SHORTEST, LONGEST = 2, 24
_SEPARATORS = " -_.'"

# Letters and marks that Unicode tells fonts to draw as nothing (Default_Ignorable_Code_Point).
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")

# Keyed by lower case, so a letter is listed if either of its cases passes for a Latin one.
_LOOK_ALIKES = str.maketrans(
    "01iıǀɑɡ" + "авсԁеһніјкморԛѕтԝхуӏ" + "αβεζηικμνορτυχϲ",
    "ollllag" + "abcdehhljkmopqstwxyl" + "abezhlkmnoptyxc",
    _SEPARATORS,
)


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").split())


def name_key(name: str) -> str:
    """The same for names that differ only in case, accents, separators or look-alike letters."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold())
    return unicodedata.normalize("NFC", plain.translate(_LOOK_ALIKES))


def validate_name(name: str) -> None:
    if "@" in name:
        raise ValidationError(_("Everyone can see this name, so it cannot be an email address."))
    for character in name:
        if not _is_allowed(character):
            raise ValidationError(
                _("Use letters, digits, spaces and - _ . ' only, not %(character)s."),
                params={"character": _describe(character)},
            )
    if sum(character.isalnum() for character in name) < SHORTEST:
        raise ValidationError(_too_short())
    if re.search(r"^\W|\W{4}", "".join(each for each in name if each not in _SEPARATORS)):
        raise ValidationError(_("An accent must sit on a letter, with at most two others."))


def _too_short() -> str:
    return ngettext(
        "Use at least %(count)d letter or digit.",
        "Use at least %(count)d letters or digits.",
        SHORTEST,
    ) % {"count": SHORTEST}


def validate_title(title: str) -> None:
    """For the name of a group, which may have any sign that can be seen."""
    # These two are part of how emoji are written.
    for character in re.sub("[\ufe0f\u200d]", "", title):
        if not character.isprintable() or _BLANKS.match(character):
            raise ValidationError(
                _("%(character)s cannot be seen, so leave it out."),
                params={"character": _describe(character)},
            )
    if sum(character.isalnum() for character in title) < SHORTEST:
        raise ValidationError(_too_short())


def _is_allowed(character: str) -> bool:
    category = unicodedata.category(character)
    written = category[0] == "L" or category in ("Mn", "Mc", "Nd")
    return character in _SEPARATORS or (written and not _BLANKS.match(character))


def _describe(character: str) -> str:
    visible = unicodedata.category(character)[0] in "PS"
    return f"“{character}”" if visible else f"U+{ord(character):04X}"


class NameKeyField(models.TextField[str, str]):
    """Follows its row's `public_name`, in `bulk_create` too."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        key = name_key(model_instance.serializable_value("public_name"))
        setattr(model_instance, self.attname, key)
        return key
