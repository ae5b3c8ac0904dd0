from datetime import date

import pytest
from django.template import Context, Template
from django.utils import translation

from games import names
from games.errors import explain
from games.rules import VARIANTS, BoardError, deal, format_board, parse_board, parse_card
from tests.support.pseudo import pseudo

GERMAN = {
    ("suit", "hearts"): "Herz",
    ("card name", "Jack of %(suit)s"): "%(suit)s-Bube",
    ("card subject", "the Jack of %(suit)s"): "der %(suit)s-Bube",
    ("card object", "the Jack of %(suit)s"): "den %(suit)s-Buben",
}


@pytest.mark.parametrize(
    ("card", "plain"), [(parse_card("JH"), "Herz-Bube"), ("J♥", "J♥"), ("JH", "JH")]
)
def test_a_translation_chooses_the_form_of_a_card(monkeypatch, card, plain):
    monkeypatch.setattr(names, "pgettext", lambda *key: GERMAN[key])
    sentence = "%(card.subject)s: 5 %%. %(card.object)s, %(card.object)s, %(card)s, %(pile)d"
    assert names.with_cards(sentence, card=card, pile=3) == (
        f"Der Herz-Bube: 5 %. Den Herz-Buben, den Herz-Buben, {plain}, 3"
    )


def test_a_refused_board_names_games_in_the_players_language(pseudo_language):
    with pytest.raises(BoardError) as caught:
        parse_board(VARIANTS["four-by-ten"], format_board(deal(VARIANTS["freecell"], 1)))
    assert explain(caught.value) == str(caught.value)
    with translation.override(pseudo_language):
        text = explain(caught.value)
    assert pseudo("FreeCell") in text
    assert "Line" not in text


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en-gb", "5 March 2031"),
        ("de", "5. März 2031"),
        ("es", "5 de marzo de 2031"),
        ("fr", "5 mars 2031"),
        ("ja", "2031年3月5日"),
    ],
)
def test_dates_follow_the_language_unless_they_are_for_machines(language, written):
    template = Template('{{ day|date:"j F Y" }} {{ day|date:"c" }}')
    with translation.override(language):
        assert template.render(Context({"day": date(2031, 3, 5)})) == f"{written} 2031-03-05"
