"""The tools behind `make messages`. `make lint` runs their check on the real catalogues."""

import gettext

import pytest

from solitaire.catalogues import __main__ as command
from solitaire.catalogues.checking import faults
from solitaire.catalogues.extracting import SourceError, extract
from solitaire.catalogues.files import Catalogue
from solitaire.catalogues.messages import Message


def extracted(root, **sources):
    for name, text in sources.items():
        path = root / ("templates/page.html" if name == "page" else f"games/{name}.py")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    return extract(root)


def test_texts_are_found_with_their_contexts_plurals_and_comments(tmp_path):
    found = extracted(
        tmp_path,
        page="""{# Translators: A verb. #}<a title="{% translate 'Deal' context 'button' %}">#</a>
            {% blocktranslate trimmed count n=2 %}{{ n }}%
              win{% plural %}{{ n }}% wins{% endblocktranslate %} {{ day|date:"j M" }}""",
        words='# Translators: Two\n# lines.\nwith_cards(_("Frees the " "%(card)s."))',
        admin='gettext("For staff")',
        uses='gettext("Frees the %(card)s.")',
    )
    assert found["button", "Deal"].comments == ["A verb."]
    assert found[None, "%(n)s%% win"].plural == "%(n)s%% wins"
    assert not found[None, "%(n)s%% win"].comments
    assert ("date format", "j M") in found
    assert (None, "For staff") not in found
    assert not found[None, "Frees the %(card)s."].has_card_forms


def test_a_comment_and_the_forms_of_a_card_are_offered_to_the_translator(tmp_path):
    source = '# Translators: Two\n# lines.\nwith_cards(gettext("Frees the " "%(card)s."))'
    message = extracted(tmp_path, words=source)[None, "Frees the %(card)s."]
    assert message.comments[0] == "Two lines."
    assert "%(card.object)s" in message.comments[1]


@pytest.mark.parametrize(
    "sources",
    [
        {"words": 'gettext(f"Pile {number}")'},
        {"words": 'gettext("a win"), ngettext("a win", "wins", 2)'},
        {"page": """<a title='{% translate "Deal" %}'>"""},
    ],
)
def test_what_no_translation_could_serve_is_refused(tmp_path, sources):
    with pytest.raises(SourceError):
        extracted(tmp_path, **sources)


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("Pile %(n)d", "Stapel", "lacks %(n)d"),
        ("Pile %(n)d", "Stapel %(n)s", "has %(n)s"),
        ("%s of %d", "%d von %s", "English order"),
        ("{card} to {pile}", "{Karte} auf {pile}", "lacks {card}"),
        ("{card}", "{card} }", "stray }"),
        ("%(n)d%%", "%(n)d %", "lone %"),
        ("All", "100 %", "lone %"),
        ("The %(card)s", "%(card.subject)s", "nothing fills in"),
        ('<a href="%(url)s">Go</a>', '<a href="%(url)s" hidden>Los</a>', "lacks <a"),
        ("<b><i>Go</i></b>", "<b><i>Los</b></i>", "wrong order"),
        ("Press Undo", 'Drücke "Zurück"', 'has "'),
        ("Why?", "Pourquoi&nbsp;?", "&nbsp;"),
        ("Subject", "Betreff\n", "line break"),
    ],
)
def test_a_malformed_translation_is_found(english, text, fault):
    message = Message(english, files=["templates/page.html"])
    assert not faults(message, [english], 2)
    assert fault in " ".join(faults(message, [text], 2))


def test_plurals_cards_and_dates_have_rules_of_their_own():
    counted = Message("One move", "%(n)d moves")
    assert not faults(counted, ["Ein Zug", "%(n)d Züge"], 2)
    assert not faults(counted, ["%(n)d手"], 1)
    assert faults(counted, ["一手"], 1)
    assert faults(counted, ["Ein Zug", ""], 2)
    card = Message("The %(card)s", has_card_forms=True)
    assert not faults(card, ["%(card.subject)s"], 2)
    assert faults(card, ["%(card.genitive)s"], 2)
    day = Message("j F", context="date format")
    assert not faults(day, [r"j \d\e F"], 2)
    assert faults(day, ["j de F"], 2)


def test_the_check_follows_a_message_through_its_life(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "with_lacking", lambda ours, language: ours)

    def run(text, *flags):
        monkeypatch.setattr(command, "extract", lambda: {(None, text): Message(text)})
        return command.main([*flags, "de"], tmp_path), capsys.readouterr().out

    def fails(text, why):
        status, said = run(text, "--check")
        return status == 1 and why in said

    def shown(text):
        return gettext.translation("django", tmp_path, ["de"]).gettext(text)

    old, new, po = "Turn the stock", "Turn the stock.", Catalogue("de", {}, tmp_path).po
    assert fails(old, "is missing")
    run(old)
    assert fails(old, "is not translated")
    po.write_text(po.read_text().removesuffix('""\n') + '"Zieh eine Karte"\n')
    assert fails(old, "django.mo is out of date")
    run(old)
    assert (run(old, "--check")[0], shown(old)) == (0, "Zieh eine Karte")
    assert fails(new, "no longer used")
    run(new)
    assert fails(new, "is fuzzy")
    assert "Zieh eine Karte" in po.read_text()
    assert shown(new) == new
    po.write_text(po.read_text() + "nonsense\n")
    assert run(new)[0] == 1
    assert po.read_text().endswith("nonsense\n")
