"""Filling in forms, catching requests, and the checks that every page must pass."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.site import PASSWORD, wait_for

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
VIOLATIONS = """async ([within, options]) =>
    (await axe.run(within ?? document, {...options, preload: false, resultTypes: ["violations"]}))
        .violations
        .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`))
"""
NO_TRANSITION = "() => !document.getAnimations().some((each) => each instanceof CSSTransition)"
EVERY_RULE = {"target-size": {"enabled": True}}
# The index on a card is part of its artwork, and grows with the card.
SMALL_TEXT = """() => [...document.body.querySelectorAll(":not(.card, .card *)")].flatMap((el) => {
  const { width, height } = el.getBoundingClientRect();
  if (width <= 1 || height <= 1) return [];
  const own = [...el.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const text = own.some((node) => node.data.trim());
  const size = parseFloat(getComputedStyle(el).fontSize) * (el.getScreenCTM?.().d ?? 1);
  return text && size < 13.99 ? [`${size}px: ${el.outerHTML.slice(0, 120)}`] : [];
})"""
PROBE = "/robots.txt?probe"
STATUS = "async (url) => (await fetch(url, { cache: 'no-store' })).status"


def submit(page, button, fields=None):
    for label, text in (fields or {}).items():
        page.get_by_label(label, exact=True).fill(text)
    with page.expect_navigation():
        page.get_by_role("main").get_by_role("button", name=button, exact=True).click()


def intercept(page, pattern, handler, **options):
    """As `page.route`, which returns before a page that is open already has heard of the route.

    A key or a click can overtake that news, and its request would then go straight to the server.
    """
    page.route(pattern, handler, **options)
    if page.url != "about:blank":
        page.route(f"**{PROBE}", lambda route: route.fulfill(status=204))
        wait_for(lambda: page.evaluate(STATUS, PROBE) == 204, "the route to take effect")


def sign_up(page, name):
    fields = {"Email address": f"{name}@example.org", "Public name": name, "Password": PASSWORD}
    submit(page, "Sign up", fields)


def violations(page, within=None, **options):
    """What axe finds. The report is cut down in the page, since sending it out whole is slow."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {Axe().axe_script}\n}}")
    return page.evaluate(VIOLATIONS, [within, options])


def check(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), heading
    assert not page.evaluate(SMALL_TEXT), heading
    for scheme, rules in [("light", WCAG), ("dark", ["color-contrast", "link-in-text-block"])]:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.wait_for_function(NO_TRANSITION)
        assert not violations(page, runOnly=rules), f"{heading}, {scheme}"
