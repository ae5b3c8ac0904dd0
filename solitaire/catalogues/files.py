"""One language's PO file, and the MO file that the site reads."""

import difflib
import gettext
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from django.utils.translation import to_locale

from .checking import faults
from .messages import Key, Message

LOCALE = Path(__file__).parents[1] / "locale"
#: The history has the dates. In the header they would change every file on every run.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_HEADER = "# Model-translated. docs/languages.md says how to correct it, and what the forms are."


class Catalogue:
    def __init__(
        self, language: str, messages: Mapping[Key, Message], folder: Path = LOCALE
    ) -> None:
        self.locale, self.messages = to_locale(language), messages
        self.po = folder / self.locale / "LC_MESSAGES/django.po"
        self.mo = self.po.with_suffix(".mo")
        self._stored = Catalog(self.locale, header_comment=_HEADER)
        if self.po.exists():
            self._stored = pofile.read_po(BytesIO(self.po.read_bytes()), abort_invalid=True)
        self.plurals = self._stored.num_plurals
        #: One text for each plural form. Messages that are not translated are left out.
        self.texts: dict[Key, list[str]] = {}
        #: Those whose English has changed since they were translated.
        self.fuzzy: set[Key] = set()
        self._remarks: dict[Key, list[str]] = {}
        self._english: dict[Key, tuple[str, ...]] = {}
        for entry in self._stored:
            english = _forms(entry.id)
            if english[0]:
                key, texts = (entry.context, english[0]), _forms(entry.string)
                self._english[key], self._remarks[key] = english, entry.user_comments
                if any(texts):
                    self.texts[key] = list(texts)
                    if entry.fuzzy or (key in messages and messages[key].forms != english):
                        self.fuzzy.add(key)

    def faults_of(self, key: Key) -> list[str]:
        if key not in self.texts:
            return ["is not translated"]
        found = faults(self.messages[key], self.texts[key], self.plurals)
        return ["is fuzzy", *found] if key in self.fuzzy else found

    def problems(self) -> Iterator[str]:
        """All that is wrong with the files as they were read."""
        for key in self.messages:
            found = self.faults_of(key) if key in self._english else ["is missing"]
            yield from (f"{key[1]!r} {fault}" for fault in found)
        for key in self._english:
            if key not in self.messages:
                yield f"{key[1]!r} is no longer used"
        if not self.mo.exists() or _read(self.mo.read_bytes()) != _read(self._compiled()):
            yield f"{self.mo.name} is out of date"

    def save(self) -> None:
        """Write both files. A translation with any fault is not compiled, so English shows."""
        self._suggest()
        catalogue = self._empty()
        for key, message in self.messages.items():
            texts = self.texts.get(key, [])
            entry = catalogue.add(
                message.forms if message.plural else message.text,
                (*texts, *[""] * (self.plurals - len(texts)))
                if message.plural
                else "".join(texts[:1]),
                locations=[(name, 0) for name in message.files],
                auto_comments=message.comments,
                user_comments=self._remarks.get(key, ()),
                context=message.context,
            )
            # Under Babel's "python-format", editors would refuse the forms of a card.
            entry.flags = {"fuzzy"} if key in self.fuzzy else set()
        written = BytesIO()
        pofile.write_po(written, catalogue, width=100, include_lineno=False)
        self.po.parent.mkdir(parents=True, exist_ok=True)
        self.po.write_bytes(written.getvalue().rstrip() + b"\n")
        self.mo.write_bytes(self._compiled())

    def _suggest(self) -> None:
        """A reworded message keeps its old translation, marked fuzzy."""
        gone = {key[1]: texts for key, texts in self.texts.items() if key not in self.messages}
        for key in [key for key in self.messages if key not in self._english]:
            if key not in self.texts and (near := difflib.get_close_matches(key[1], gone, 1, 0.7)):
                self.texts[key] = gone[near[0]]
                self.fuzzy.add(key)

    def _compiled(self) -> bytes:
        catalogue = self._empty()
        for key, message in self.messages.items():
            if not self.faults_of(key):
                texts = self.texts[key]
                if message.plural:
                    catalogue.add(message.forms, tuple(texts), context=message.context)
                else:
                    catalogue.add(message.text, texts[0], context=message.context)
        written = BytesIO()
        mofile.write_mo(written, catalogue)
        return written.getvalue()

    def _empty(self) -> Catalog:
        catalogue = Catalog(
            self.locale,
            header_comment=self._stored.header_comment,
            project="Solitaire",
            version="1",
            msgid_bugs_address="-",
            last_translator="-",
            language_team="-",
            creation_date=_NO_DATE,
            revision_date=_NO_DATE,
            fuzzy=False,
        )
        catalogue.mime_headers = [("Plural-Forms", self._stored.plural_forms)]
        return catalogue


def _forms(value: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(value) if isinstance(value, tuple | list) else (value or "",)


def _read(compiled: bytes) -> dict[object, str]:
    """What a compiled file says, whichever version of Babel wrote it."""
    read = gettext.GNUTranslations(BytesIO(compiled))
    return {**vars(read)["_catalog"], "": read.info()["plural-forms"]}
