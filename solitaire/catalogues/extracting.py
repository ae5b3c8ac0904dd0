"""Finding the marked texts in the Python and the templates."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from django.utils.translation.template import templatize

from accounts.formats import DATE_FORMAT
from games import names

from .messages import Key, Message, placeholders

ROOT = Path(__file__).parents[2]
_SOURCES = ("accounts/**/*.py", "games/**/*.py", "solitaire/**/*.py", "templates/**/*.*")
#: The admin panel, the commands and the API's reference are in English.
_LEFT_OUT = re.compile(r"/(admin\w*\.py|admin/|staff/|migrations/|management/)|^templates/api/")
#: What each function's first arguments are. Its lazy and noop forms take the same.
_FUNCTIONS = {
    "_": ["text"],
    "gettext": ["text"],
    "ngettext": ["text", "plural"],
    "pgettext": ["context", "text"],
    "npgettext": ["context", "text", "plural"],
}
_MARK = "Translators:"
_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_IN_A_TEMPLATE = re.compile(
    rf"(?P<name>\bn?p?gettext|\b_)\((?P<texts>{_STRING}(?:, {_STRING})*)|# *(?P<comment>.*)"
)
_DATE_FILTER = re.compile(r"""\|date:(["'])(.+?)\1""")
_IN_SINGLE_QUOTES = re.compile(r"<[a-z][^<>]*\s[\w-]+='[^'<>]*\{% (block)?translate\b")
_DATE_NOTE = (
    "A format of Django's date filter: j day, F month, M short month, n month's number, Y year, "
    r"l weekday, H:i time, T and e zone. Put \ before any other Latin letter: j \d\e F."
)
_FORM_NOTES = {
    "name": "A card's name as a label, with no article.",
    "subject": "With the definite article, as a subject (nominative).",
    "object": "With the definite article, as a direct object (accusative).",
    "indirect": "One more form, as the language needs: the dative in German, and with de in "
    "Spanish and French (del rey, du roi).",
}
#: What a placeholder holds, wherever it has this name.
_PART_NOTES = {
    "card": "card is a card's name with no article; let nothing agree with it.",
    "pile": "pile is a label such as Pile 3 or Waste, with no article.",
    "source": "source is a label such as Pile 3 or Waste, with no article.",
}


class SourceError(Exception):
    """A text is marked in a way that no translation could serve."""


def extract(root: Path = ROOT) -> dict[Key, Message]:
    found: dict[Key, Message] = {}
    for message in (*_names(), *_marked(root)):
        known = found.setdefault(message.key, message)
        if known.plural != message.plural:
            raise SourceError(
                f"{message.files[0]} and {known.files[0]} give {message.text!r} different plurals. "
                "Give one of them a context."
            )
        known.files = list(dict.fromkeys(known.files + message.files))
        known.comments = list(dict.fromkeys(known.comments + message.comments))
        known.has_card_forms &= message.has_card_forms
    for message in found.values():
        message.comments += _notes(message)
    return found


def _marked(root: Path) -> Iterator[Message]:
    for path in sorted(path for pattern in _SOURCES for path in root.glob(pattern)):
        name = path.relative_to(root).as_posix()
        if not _LEFT_OUT.search(name):
            read = _of_python if path.suffix == ".py" else _of_template
            for message in read(path.read_text("utf-8"), name):
                message.files = [name]
                yield message


def _of_python(source: str, name: str) -> Iterator[Message]:
    if "gettext" not in source and "date_text" not in source:
        return
    lines = source.splitlines()
    # The rules core's sentences are filled in by `explain` and `purpose_text`.
    has_card_forms = name.startswith("games/rules/") or "with_cards(" in source
    for call in _calls(ast.parse(source)):
        function = re.sub("_(lazy|noop)$", "", ast.unparse(call.func).rpartition(".")[2])
        texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        if function == "date_text" and texts[1:] and isinstance(texts[1], str):
            yield _date_format(texts[1])
        elif roles := _FUNCTIONS.get(function):
            if any(isinstance(each, ast.JoinedStr) for each in call.args[-1:]):
                raise SourceError(f"{name}:{call.lineno} translates an f-string.")
            given = [text for text in texts[: len(roles)] if isinstance(text, str)]
            if len(given) == len(roles):
                message = _message(function, given, _comment_above(lines, call.lineno))
                message.has_card_forms = has_card_forms
                yield message


def _calls(node: ast.AST) -> Iterator[ast.Call]:
    if isinstance(node, ast.Call):
        # Only the admin panel shows the labels of a model's fields.
        if re.fullmatch(r"models\.\w+Field", ast.unparse(node.func)):
            return
        yield node
    for child in ast.iter_child_nodes(node):
        yield from _calls(child)


def _comment_above(lines: list[str], number: int) -> str:
    comment = ""
    for line in map(str.strip, reversed(lines[: number - 1])):
        if not line.startswith("#"):
            break
        comment = f"{line.lstrip('#: ')} {comment}"
    return comment.partition(_MARK)[2]


def _of_template(source: str, name: str) -> Iterator[Message]:
    if _IN_SINGLE_QUOTES.search(source):
        raise SourceError(f"{name} has a text in single quotes, which an apostrophe would end.")
    # Django drops a comment that is not the last thing on its line.
    code = templatize(re.sub(rf"\{{# *{_MARK}.*?#\}}", "\\g<0>\n", source), name)
    comment = ""
    for found in _IN_A_TEMPLATE.finditer(code):
        if found["name"]:
            texts = ast.literal_eval(f"[{found['texts']}]")
            yield _message(found["name"], texts, comment.partition(_MARK)[2])
            comment = ""
        else:
            comment += f" {found['comment']}"
    for _quote, english in _DATE_FILTER.findall(source):
        # One letter has no order to change, and Django has its named formats in every language.
        if len(english) > 1 and not english.endswith("_FORMAT"):
            yield _date_format(english)


def _message(function: str, texts: list[str], comment: str) -> Message:
    given = dict(zip(_FUNCTIONS[function], texts, strict=True))
    comments = [" ".join(comment.split())] if comment.strip() else []
    return Message(given["text"], given.get("plural"), given.get("context"), comments=comments)


def _date_format(english: str) -> Message:
    return Message(english, context=DATE_FORMAT, comments=[_DATE_NOTE])


def _names() -> Iterator[Message]:
    def name(text: str, context: str, note: str) -> Message:
        return Message(text, context=context, files=["games/names.py"], comments=[note])

    for game in names.GAME_NAMES:
        yield name(game, names.GAME, "The name that players know, which may be the English one.")
    for suit in names.SUIT_NAMES:
        yield name(suit, names.SUIT, "As it stands in a card's name.")
    for form, texts in names.CARD_NAMES.items():
        for text in texts:
            yield name(text, f"card {form}", _FORM_NOTES[form])


def _notes(message: Message) -> list[str]:
    held = re.findall(r"%\((\w+)\)s|\{(\w+)\}", " ".join(placeholders(message.text)))
    parts = list(dict.fromkeys(named or braced for named, braced in held))
    cards = [part for part in parts if part in names.CARD_PARTS and message.has_card_forms]
    notes = [_PART_NOTES[part] for part in parts if part in _PART_NOTES and part not in cards]
    if cards:
        forms = ", ".join(f".{form}" for form in names.CARD_NAMES)
        notes.append(f"A card has forms, as in %({cards[0]}.object)s: {forms}.")
    return notes
