import re
import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from games.rules import VARIANTS

pytestmark = pytest.mark.django_db


def static_file(url):
    return Path(finders.find(url.removeprefix("/static/")))


def test_every_page_in_the_sitemap_has_a_title_and_description_of_its_own(client):
    urls = re.findall(r"<loc>https?://testserver(.*?)</loc>", client.get("/sitemap.xml").text)
    assert {"/", "/help/", *(f"/{slug}/rules/" for slug in VARIANTS)} <= set(urls)
    urls = [url for url in urls if not re.match("/../", url)]
    responses = [client.get(url) for url in urls]
    assert {response.status_code for response in responses} == {200}
    for pattern in (r"<title>(.+?)</title>", r'name="description" content="(.+?)"'):
        assert len({re.search(pattern, each.text)[1] for each in responses}) == len(urls)


def test_robots_are_kept_off_deals_games_and_the_api(client):
    lines = client.get("/robots.txt").text.splitlines()
    assert {"Disallow: /*/deal/", "Disallow: /games/", "Disallow: /api/"} <= set(lines)
    assert "Sitemap: http://testserver/sitemap.xml" in lines


def test_the_manifest_has_icons_of_the_sizes_that_it_states(client):
    link = re.search(r'rel="manifest" href="(.+?)"', client.get("/").text)[1]
    manifest = client.get(link).json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        width, height = struct.unpack_from(">II", static_file(icon["src"]).read_bytes(), 16)
        assert icon["sizes"] == f"{width}x{height}"


def test_the_favicon_leads_to_a_picture(client):
    assert static_file(client.get("/favicon.ico").url).read_bytes().startswith(b"\x89PNG")
