"""A text to translate, and the parts of it that a translation must keep."""

import re
from dataclasses import dataclass, field

#: `%(name)s` and `%d` for Python and templates, and `{name}` for the script.
PLACEHOLDER = re.compile(r"%%|%(?:\([\w.]+\))?[-+#0]*\d*(?:\.\d+)?[sdfr]|\{\w+(?::\w+)?\}")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
ENTITY = re.compile(r"&#?\w+;")

#: A message's context, if it has one, and its English singular.
Key = tuple[str | None, str]


@dataclass
class Message:
    text: str
    plural: str | None = None
    context: str | None = None
    files: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    #: Whether all who use it fill it in with `games.names.with_cards`.
    has_card_forms: bool = False

    @property
    def key(self) -> Key:
        return self.context, self.text

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.text, self.plural) if self.plural else (self.text,)


def placeholders(text: str) -> list[str]:
    return [each for each in PLACEHOLDER.findall(text) if each != "%%"]
