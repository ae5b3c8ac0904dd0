"""Each language's own addresses, for crawlers."""

import re

import pytest

pytestmark = pytest.mark.django_db
SITE, RULES = "http://testserver", "/number-ten/rules/"
ALTERNATES = {
    "en": SITE + RULES,
    **{code: f"{SITE}/{code}{RULES}" for code in ("de", "es", "fr", "ja")},
    "x-default": SITE + RULES,
}


def links(text):
    return dict(re.findall(r'rel="alternate" hreflang="(.+?)" href="(.+?)"', text))


def canonical(response):
    return re.findall(r'rel="canonical" href="(.+?)"', response.text)


def test_the_address_decides_the_language_and_links_to_other_guides_keep_it(client):
    client.cookies["language"] = "fr"
    page = client.get(f"/de{RULES}", headers={"Accept-Language": "ja"})
    assert page["Content-Language"] == "de"
    assert "Accept-Language" not in page["Vary"]
    for address in ("/de/rules/", "/number-ten/", "/manifest.webmanifest"):
        assert f'href="{address}"' in page.text
    assert client.get("/de/number-ten/").status_code == 404


def test_each_version_names_itself_and_all_the_others(client):
    for code, address in ALTERNATES.items():
        page = client.get(f"{address}?from=afar")
        assert (canonical(page), links(page.text)) == ([address], ALTERNATES), code
    assert canonical(client.get(RULES, headers={"Accept-Language": "es"})) == [ALTERNATES["es"]]
    assert not links(client.get("/solver/").text)


def test_the_sitemap_has_them_all(client):
    entries = re.findall(r"<url><loc>(.+?)</loc>(.*?)</url>", client.get("/sitemap.xml").text, re.S)
    found = {address: links(rest) for address, rest in entries}
    assert len(found) == len(entries)
    assert all(found[address] == ALTERNATES for address in ALTERNATES.values())
    assert found[f"{SITE}/solver/"] == {}
    for path in ("/ja/", "/fr/help/", "/es/rules/"):
        assert SITE + path in found
        assert client.get(path).status_code == 200
