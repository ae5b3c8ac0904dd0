"""Which language a visitor gets, and that nothing keeps another's."""

import re

import pytest
from django.core import mail
from django.db import OperationalError, connection
from django.template.loader import render_to_string
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from accounts.models import Player, User
from accounts.sending import send_due
from accounts.sessions import SessionStore
from accounts.tokens import issue_token
from tests.support.accounts import log_in, sign_up
from tests.support.coach import pile_wasted, reviewed
from tests.support.games import fill_pool, make_game, make_user
from tests.support.pseudo import CODE, is_pseudo, pseudo

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("pseudo_language")]
CHOOSE = "/settings/language/"


def speaking(language):
    return Client(headers={"Accept-Language": language})


def choose(client, language, **more):
    return client.post(CHOOSE, {"language": language, **more})


def language_of(client, path="/help/"):
    response = client.get(path)
    assert f'<html lang="{response["Content-Language"]}"' in response.text
    return response["Content-Language"]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("", "en-gb"),
        ("en-US,de;q=0.9", "en-gb"),
        ("de-AT", "de"),
        ("nl,fr;q=0.5,ja;q=0.8", "ja"),
        ("es-419,es;q=0.9", "es"),
        ("de;q=0,pt", "en-gb"),
        (";;nonsense,,", "en-gb"),
    ],
)
def test_the_browsers_language_is_the_default(asked, given):
    assert language_of(speaking(asked)) == given
    assert translation.get_language() == "en-gb"


def test_a_visitor_chooses_without_becoming_a_guest_and_can_go_back():
    client = speaking("fr")
    assert choose(client, "de", next="/rules/?a=1")["Location"] == "/rules/?a=1"
    assert language_of(client) == "de"
    assert {"Accept-Language", "Cookie"} <= set(client.get("/help/")["Vary"].split(", "))
    assert not Player.objects.exists()
    assert "sessionid" not in client.cookies
    choose(client, "auto")
    assert language_of(client) == "fr"


@pytest.mark.parametrize(
    ("given", "back"),
    [
        ("http://testserver/de/rules/?a=1", "/rules/?a=1"),
        ("https://example.org/", "/"),
        ("/de//example.org/", "/"),
        ("/api/docs/", "/"),
        ("", "/"),
    ],
)
def test_choosing_leads_back_to_a_page_of_ours_that_follows_the_choice(client, given, back):
    assert choose(client, "fr", next=given)["Location"] == back


def test_another_sites_form_and_an_unknown_language_change_nothing(client, ada):
    foreign = client.post(CHOOSE, {"language": "de"}, headers={"Origin": "https://example.org"})
    assert (foreign.status_code, choose(client, "xx").status_code) == (403, 400)
    assert language_of(client) == "en-gb"


def test_the_chooser_needs_no_request_no_token_and_no_database(guest, client, monkeypatch):
    assert 'name="language" value="ja"' in render_to_string("partials/languages.html")

    def away(session):
        raise OperationalError

    monkeypatch.setattr(SessionStore, "load", away)
    strict = Client(enforce_csrf_checks=True, raise_request_exception=False)
    strict.cookies = client.cookies
    back = strict.post(CHOOSE, {"language": CODE}, headers={"Referer": "http://testserver/stats/"})
    page = strict.get(back["Location"])
    assert (back["Location"], page.status_code, is_pseudo(page.text)) == ("/stats/", 503, True)


def test_the_choice_follows_the_account_and_stays_with_it(client, ada):
    choose(client, "ja")
    elsewhere = speaking("fr")
    choose(elsewhere, "de")
    log_in(elsewhere)
    assert language_of(elsewhere) == language_of(elsewhere, "/no/such/page/") == "ja"
    choose(client, "auto")
    assert language_of(elsewhere) == "fr"
    choose(client, "es")
    client.post("/accounts/logout/")
    client.force_login(make_user("Bob"))
    assert language_of(client) == "en-gb"


def test_an_account_that_never_chose_takes_the_choice_at_login(ada):
    choose(client := Client(), "de")
    log_in(client)
    assert User.objects.get().language == "de"


def test_a_language_that_is_gone_counts_as_no_choice(client, ada):
    User.objects.update(language="xx")
    client.cookies["language"] = "yy"
    assert language_of(client) == "en-gb"


def test_a_guests_choice_carries_over_to_the_account_and_its_mail(client, stored_mail):
    choose(client, CODE)
    sign_up(client)
    assert User.objects.get().language == CODE
    send_due()
    assert is_pseudo(mail.outbox[0].subject)
    assert pseudo("Hello,") in mail.outbox[0].body


@pytest.mark.parametrize(("own", "asker"), [(CODE, "en"), ("en-gb", CODE), ("", CODE)])
def test_mail_is_in_the_recipients_language_whoever_causes_it(ada, stored_mail, own, asker):
    User.objects.update(language=own)
    speaking(asker).post("/accounts/password/reset/", {"email": ada.email})
    sign_up(speaking(asker), "Other", ada.email)
    send_due()
    assert [is_pseudo(each.body) for each in mail.outbox] == [own != "en-gb"] * 2


def test_a_move_is_in_the_accounts_language_at_no_cost(client, ada):
    game = make_game(ada.player, "klondike")

    def move(version):
        with CaptureQueriesContext(connection) as queries:
            answer = client.post(f"/games/{game.pk}/move/", {"version": version, "source": "s"})
        return is_pseudo(answer.text), len(queries)

    _, cost = move(0)
    choose(client, CODE)
    assert move(1) == (True, cost)


def test_the_api_keeps_its_codes_and_follows_only_the_header(ada):
    User.objects.update(language=CODE)
    game, token = make_game(ada.player), {"Authorization": f"Bearer {issue_token(ada, 'bot')}"}

    def refusal(client):
        body = {"version": 0, "move": "t1-f"}
        url = f"/api/v1/games/{game.pk}/moves/"
        return client.post(url, body, content_type="application/json", headers=token).json()

    plain, asked = refusal(Client()), refusal(speaking(CODE))
    assert plain["code"] == asked["code"] == "illegal_move"
    assert (is_pseudo(plain["detail"]), is_pseudo(asked["detail"])) == (False, True)
    for path in ("/api/v1/variants/", "/api/schema/"):
        assert speaking(CODE).get(path).json() == Client().get(path).json()


def test_the_admin_panel_is_wholly_english():
    client = speaking(CODE)
    client.force_login(make_user(is_staff=True, is_superuser=True, language=CODE))
    fill_pool()
    for path in ("/admin/", "/admin/deals/pool/", "/admin/accounts/user/", "/api/docs/"):
        assert language_of(client, path) == "en-gb"
        assert not is_pseudo(client.get(path).text), path


@pytest.mark.slow
@pytest.mark.any_database
def test_nothing_cached_or_stored_keeps_a_language(client, guest, workers):
    """The hint and the review are first made in the other language, and the pages in either."""
    game = make_game(guest, number=fill_pool()[0].number)
    guest.prefer(live_status=True)
    with translation.override(CODE):
        reviewed(lost := pile_wasted(guest))
    paths = [
        *("/", "/rules/", "/number-ten/rules/", "/settings/", "/solver/", "/stats/", "/puzzles/"),
        *("/service-worker.js", "/manifest.webmanifest", game.get_absolute_url()),
        *(f"/games/{lost.pk}/{part}/" for part in ("review", "replay", "analysis")),
    ]

    def everything(language):
        choose(client, language)
        game.refresh_from_db()
        hint = client.post(f"/games/{game.pk}/hint/", {"version": game.version})
        texts = {"hint": hint.text} | {path: client.get(path).text for path in paths}
        # JSON escapes its accents.
        return {
            path: re.sub(r"\\u([0-9a-f]{4})", lambda code: chr(int(code[1], 16)), text)
            for path, text in texts.items()
        }

    first, english, again = everything(CODE), everything("en-gb"), everything(CODE)
    for path, text in english.items():
        assert not is_pseudo(text), path
        assert is_pseudo(first[path]), path
        assert is_pseudo(again[path]), path
        for words in ("of spades", "Pile 1", "New deal", "Turn the stock", "No connection"):
            assert words not in first[path] + again[path], (path, words)


def test_every_cached_part_that_has_words_is_kept_by_language(settings):
    parts = [
        (path.name, key, body)
        for path in (settings.ASSETS_DIR / "templates").rglob("*.html")
        for key, body in re.findall(r"\{% cache (.*?)%\}(.*?)\{% endcache", path.read_text(), re.S)
    ]
    assert parts
    for name, key, body in parts:
        if re.search(r"translate|\{% (include|slot)|\{\{", body):
            assert "language" in key.split(), (name, key)
