"""A made-up language: every letter accented, every text a third longer and in brackets.

So a plain Latin word on a page is one that no catalogue could translate.
"""

import math
import re
from string import ascii_lowercase

from babel.messages import Catalog, mofile, pofile

from accounts.formats import DATE_FORMAT
from games.names import CARD_PARTS
from solitaire.catalogues import libraries
from solitaire.catalogues.extracting import extract
from solitaire.catalogues.messages import ENTITY, PLACEHOLDER, TAG

CODE = "qps"
LONGER = 0.35
_ACCENTED = "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"
_ACCENTS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _ACCENTED + _ACCENTED.upper())
_KEPT = re.compile(f"({PLACEHOLDER.pattern}|{TAG.pattern}|{ENTITY.pattern})")


def pseudo(text):
    def stretched(word):
        return word[0] + word[0][-1].lower() * math.ceil(LONGER * len(word[0]) - 0.25)

    parts = _KEPT.split(text)
    parts[::2] = [re.sub("[a-zA-Z]+", stretched, part).translate(_ACCENTS) for part in parts[::2]]
    return f"[{''.join(parts)}]"


def write_catalogue(folder):
    catalogue = Catalog("en")

    def add(forms, context, texts):
        one = len(forms) == 1
        catalogue.add(
            forms[0] if one else forms, texts[0] if one else tuple(texts), context=context
        )

    ours = extract()
    for message in [*ours.values(), *libraries.seen()]:
        texts = message.forms if message.context == DATE_FORMAT else [*map(pseudo, message.forms)]
        if message.has_card_forms:
            cards = rf"%\(({'|'.join(CARD_PARTS)})\)s"
            texts = [re.sub(cards, r"%(\1.object)s", text) for text in texts]
        add(message.forms, message.context, texts)
    # Months, weekdays and "3 minutes ago". No real language would stretch these.
    for source in libraries.folders("django")[::2]:
        with (source / "en/LC_MESSAGES/django.po").open("rb") as file:
            for entry in pofile.read_po(file):
                forms = tuple(entry.id) if entry.pluralizable else (entry.id,)
                is_of_time = re.search("dates|timesince|humanize", str(entry.locations))
                if is_of_time and catalogue.get(forms[0], entry.context) is None:
                    add(forms, entry.context, [*map(_accented, forms)])
    path = folder / CODE / "LC_MESSAGES/django.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        mofile.write_mo(file, catalogue)


def _accented(text):
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    return "".join(parts)


def is_pseudo(text):
    """Whether any of it is in this language."""
    return bool(re.search("[ĝĥĵķļɱǫŕţṽŵẋ]", text))
