"""What can be wrong with one translation."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from accounts.formats import DATE_FORMAT
from games.names import CARD_FORM

from .messages import ENTITY, PLACEHOLDER, TAG, Message, placeholders

_TRANSLATED_ATTRIBUTE = re.compile(r'\b(title|alt|aria-label)="[^"]*"')
_EMPTY_TAGS = ("br", "wbr", "img", "input")
#: The letters of a date format, by what they show.
_DATE_PARTS = ("jd", "FMEbNnm", "Yy", "lD", "HGgh", "i", "Te")


def faults(message: Message, texts: Sequence[str], plurals: int) -> list[str]:
    """`texts` has one for each plural form, or only one if the message counts nothing."""
    if len(texts) != (wanted := plurals if message.plural else 1) or not all(texts):
        return [f"needs {wanted} forms" if wanted > 1 else "needs one text"]
    if message.context == DATE_FORMAT:
        return list(_of_date(message.text, texts[0]))
    found: list[str] = []
    for index, text in enumerate(texts):
        if message.has_card_forms:
            text = CARD_FORM.sub(r"%(\1)s", text)
        # A singular may do without what the English singular does without.
        english = message.text if index == 0 and wanted > 1 else message.forms[-1]
        found += _of_placeholders(message, english, text)
        found += _of_markup(english, text)
    return list(dict.fromkeys(found))


def _of_placeholders(message: Message, english: str, text: str) -> Iterator[str]:
    allowed = {each for form in message.forms for each in placeholders(form)}
    used = set(placeholders(text))
    for each in sorted(set(placeholders(english)) - used):
        yield f"lacks {each}"
    for each in sorted(used - allowed):
        yield f"has {each}, which nothing fills in"
    if _unnamed(text) != _unnamed(english):
        yield "must have the unnamed placeholders once each, in the English order"
    rest, english_rest = PLACEHOLDER.sub("", text), PLACEHOLDER.sub("", english)
    in_python = [name.endswith(".py") for name in message.files]
    is_formatted = any(each[0] == "%" for each in allowed) or "%%" in english
    if "%" in rest and (is_formatted or not all(in_python)):
        yield "has a lone %; write %%"
    if "%%" in text and any(in_python) and not is_formatted:
        yield "has %%, which would be shown as it is"
    for brace in "{}":
        if rest.count(brace) != english_rest.count(brace):
            yield f"has a stray {brace}"


def _unnamed(text: str) -> list[str]:
    return [each for each in placeholders(text) if each[0] == "%" and each[1] != "("]


def _of_markup(english: str, text: str) -> Iterator[str]:
    wanted, given = _tags(english), _tags(text)
    for tag in Counter(wanted) - Counter(given):
        yield f"lacks {tag}"
    for tag in Counter(given) - Counter(wanted):
        yield f"has {tag}, which the English has not"
    if _is_nested(wanted) and not _is_nested(given):
        yield "closes its tags in the wrong order"
    # Django does not escape a template's texts, and many stand inside attributes.
    rest, english_rest = TAG.sub("", text), TAG.sub("", english)
    for sign in '"<>':
        if sign in rest and sign not in english_rest:
            yield f"has {sign}, which can break the page; use the language's own quotation marks"
    for entity in sorted(set(ENTITY.findall(rest)) - set(ENTITY.findall(english_rest))):
        yield f"has {entity}; write the character itself"
    if "\n" in text and "\n" not in english:
        yield "has a line break"


def _tags(text: str) -> list[str]:
    return [_TRANSLATED_ATTRIBUTE.sub(r'\1="…"', tag) for tag in TAG.findall(text)]


def _is_nested(tags: list[str]) -> bool:
    opened: list[str] = []
    for tag in tags:
        name = re.split(r"[\s/>]", tag.lstrip("</"))[0]
        if tag.startswith("</"):
            if opened[-1:] != [name]:
                return False
            opened.pop()
        elif name not in _EMPTY_TAGS:
            opened.append(name)
    return not opened


def _of_date(english: str, text: str) -> Iterator[str]:
    def shown(form: str) -> list[str]:
        letters = re.findall("[a-zA-Z]", re.sub(r"\\.", "", form))
        return sorted(
            next((part for part in _DATE_PARTS if each in part), each) for each in letters
        )

    if shown(text) != shown(english) or re.search('["<>]', text):
        yield r"must show what the English shows, with \ before any other Latin letter"
