"""The solver page's form."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.errors import explain
from games.groups import groups_for
from games.names import game_name
from games.rules import (
    MAX_BOARD_BYTES,
    VARIANTS,
    Rules,
    RulesError,
    deal,
    decode_board,
    parse_board,
)
from games.rules.boards import with_plain_breaks
from games.rules.dealing import parse_typed_deal
from games.rules.errors import BoardError, gettext_noop

from .solving import Question

_AS_TYPED = {"spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}


def _game_choices() -> list[tuple[str, Any]]:
    """Near twins under one heading. Each keeps its whole name, which a closed list shows alone."""
    choices: list[tuple[str, Any]] = []
    for group in groups_for(None):
        games = [(rules.slug, game_name(rules)) for rules in group.games]
        choices += [(group.name, games)] if games[1:] else games
    return choices


class SolverForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=_game_choices)
    deal = forms.CharField(
        label=_("Deal number"),
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", **_AS_TYPED}),
    )
    # Not stripped: a blank first line can be an empty pile, and messages count lines.
    board = forms.CharField(
        label=_("Or paste a board"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "class": "mono", "wrap": "off", **_AS_TYPED}),
    )
    file = forms.FileField(
        label=_("Or upload one"), required=False, help_text=_("A text file of at most 16 KB.")
    )

    #: Which of a deal number and a board was changed last, if the page's script can tell.
    source = forms.CharField(required=False, widget=forms.HiddenInput)

    question: Question
    #: The number and the text of the line that an error names.
    faulty_line: tuple[int, str] | None = None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        # A file wins over the text box, which often still holds an earlier version of that file.
        text = with_plain_breaks(self._text_of(data["file"]) if data["file"] else data["board"])
        source = "board" if data["file"] else data["source"]
        if text != data["board"].replace("\r\n", "\n"):
            # The file's text goes into the box, so that a line with an error can be mended there.
            self.data = {**dict(self.data.items()), "board": text, "source": source}
        has_board = bool(data["file"] or text.strip())
        if not (data["deal"] or has_board):
            raise forms.ValidationError(gettext("Give a deal number, or paste or upload a board."))
        if data["deal"] and has_board and source not in ("deal", "board"):
            raise forms.ValidationError(gettext("Give only one of a deal number and a board."))
        rules = VARIANTS[data["game"]]
        if data["deal"] and not (has_board and source == "board"):
            self._read_deal(rules, data["deal"])
        else:
            self._read_board(rules, text)
        return data

    def _read_deal(self, rules: Rules, text: str) -> None:
        with _blaming("deal"):
            number = parse_typed_deal(text)
        self.question = Question(deal(rules, number), number)

    def _read_board(self, rules: Rules, text: str) -> None:
        try:
            self.question = Question(parse_board(rules, text))
        except BoardError as error:
            if error.line:
                self.faulty_line = error.line, text.split("\n")[error.line - 1]
            raise forms.ValidationError({"board": explain(error)}) from None

    def _text_of(self, file: UploadedFile) -> str:
        with _blaming("file"):
            return text_of(file)


def text_of(file: UploadedFile) -> str:
    """BoardError for a file that cannot be a board, so that it does not replace what was typed."""
    text = decode_board(file.read(MAX_BOARD_BYTES + 1))
    if not text.strip():
        raise BoardError(gettext_noop("The file is empty."))
    if "\0" in text:
        raise BoardError(gettext_noop("That is not a plain text file."))
    return text


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise forms.ValidationError({field: explain(error)}) from None
