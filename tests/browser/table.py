"""The table as a player uses it: real mouse, touch and key events, and waits on conditions."""

from inspect import cleandoc
from itertools import pairwise

from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

from games.rules import VARIANTS
from tests.browser.pages import intercept
from tests.support.games import make_game, sit_down
from tests.support.site import wait_for

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_ON_SIDE = {**PHONE, "viewport": {"width": 640, "height": 360}}

# Where the element rests: the table takes a card in flight to have landed.
_SPOT = """(element) => {
  const frame = element.offsetParent.getBoundingClientRect();
  const next = element.matches(".card") && element.nextElementSibling;
  const showing = next && next.offsetTop > element.offsetTop
    ? next.offsetTop - element.offsetTop
    : Math.min(element.offsetHeight, element.offsetWidth * 1.4);
  return [frame.x + element.offsetLeft + element.offsetWidth / 2,
          frame.y + element.offsetTop + showing / 2];
}"""
_PILES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) => [
  pile.dataset.pile, [...pile.children].map((card) => card.dataset.card ?? "##").join(" ")
]))"""
_HIDE = """(value) => {
  if (value) Object.defineProperty(document, "hidden", { value, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_HINT = f"""() => {{
  const source = document.querySelector('[data-mark="source"]');
  const target = document.querySelector('[data-mark="target"]');
  const spot = {_SPOT};
  return source && {{
    source: spot(source), target: target && spot(target), pile: target?.dataset.pile,
  }};
}}"""


class Table:
    """A card is named by its code ("9H"), and a pile by its notation ("t3")."""

    def __init__(self, page, server=None):
        self.page = page
        self.game = None
        self.server = server
        self.state = page.locator(".state")
        self.message = page.locator("#message")
        self.speech = page.locator("#speech")
        self.notice = page.locator(".notices")
        self.banner = page.locator("#connection")
        self.dropped = page.locator("#dropped")
        self.move_count = page.locator("#move-count")

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def sit(self, slug="number-ten", *, board=None, prefer=None, **fields):
        """Open a game made with `make_game` on pytest-django's live server, as a new guest.

        A drawn `board` may leave out its last piles, which are then empty.
        """
        if board:
            board = cleandoc(board)
            drawn = sum(line.startswith(":") for line in board.splitlines())
            board += "\n:" * (VARIANTS[slug].piles - drawn)
        client = Client()
        player = sit_down(client)
        player.prefer(**prefer or {})
        self.game = make_game(player, slug, board=board, **fields)
        name = settings.SESSION_COOKIE_NAME
        cookie = {"name": name, "value": client.cookies[name].value, "url": self.server.url}
        self.page.context.add_cookies([cookie])
        return self.open(self.server.url + self.game.get_absolute_url())

    def another_tab(self):
        other = Table(self.page.context.new_page(), self.server)
        other.game = self.game
        return other.open(self.server.url + self.game.get_absolute_url())

    def set_hidden(self, hidden):
        self.page.evaluate(_HIDE, hidden)

    def ready(self):
        self.page.wait_for_selector("#table[data-ready]")
        return self

    def settled(self):
        """Wait until the server has answered every action."""
        self.page.wait_for_function("() => !document.querySelector('#table[data-busy]')")
        return self

    def still(self):
        """Wait until nothing moves any more."""
        self.settled()
        self.page.wait_for_function("() => !document.getAnimations().length")
        return self

    def stored(self):
        """The game as the server has it, once every action is answered."""
        self.settled().game.refresh_from_db()
        return self.game

    def hold(self, action="move"):
        """Keep back the requests for an action until the test lets them go."""
        return Gate(self.page, f"**/{action}/")

    # Looking

    def find(self, name):
        attribute = "data-pile" if name[0].islower() else "data-card"
        return self.page.locator(f'[{attribute}="{name}"]').last

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def piles(self):
        """Each pile's cards from the bottom, as on screen now; a face-down card is ##."""
        return self.page.evaluate(_PILES)

    def shows(self, **piles):
        found = self.settled().piles()
        assert {name: found[name] for name in piles} == piles

    def spot(self, name):
        return self.find(name).evaluate(_SPOT) if isinstance(name, str) else name

    @property
    def is_won(self):
        return self.state.get_attribute("data-status") == "won"

    # Acting

    def click(self, name):
        self.page.mouse.click(*self.spot(name))

    def tap(self, name):
        self.page.touchscreen.tap(*self.spot(name))

    def lift(self, name, over):
        """Begin a drag, and keep the button down."""
        start, end = self.spot(name), self.spot(over)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)

    def drag(self, name, onto):
        self.lift(name, onto)
        self.page.mouse.up()

    def touch(self, *spots, until=lambda: None):
        """Put a finger down on the first spot, and lift it at the last once `until` returns."""
        session = self.page.context.new_cdp_session(self.page)

        def send(kind, *points):
            fingers = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

        points = [self.spot(spot) for spot in spots]
        send("touchStart", points[0])
        for (x0, y0), (x1, y1) in pairwise(points):
            send("touchMove", ((x0 + x1) / 2, (y0 + y1) / 2))
            send("touchMove", (x1, y1))
        until()
        send("touchEnd")
        session.detach()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hint(self):
        """Press Hint. Returns the spots of the marked card and target, and the target's name."""
        self.page.mouse.click(*self._centre_of_hint_button())
        return self.marked()

    def marked(self):
        return self.page.wait_for_function(_HINT, timeout=90_000).json_value()

    def follow_hints(self, play=None, *, most=1000):
        """Ask for hints and `play` each, by default with a click, until the game is won."""
        for _ in range(most):
            if self.settled().is_won:
                expect(self.notice).to_contain_text("You won")
                return
            hint = self.hint()
            play(hint) if play else self.click(hint["source"])
        raise AssertionError(f"not won after {most} hints")

    def _centre_of_hint_button(self):
        # Playwright's own click waits for two frames, which a whole game would pay 200 times.
        box = self.page.locator('[data-command="hint"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Gate:
    def __init__(self, page, pattern):
        self.page, self.held, self.is_open = page, [], False
        intercept(page, pattern, self._arrive)

    def next(self):
        """The oldest request that is held, as a Playwright route."""
        wait_for(lambda: self.page.evaluate("0") or self.held, "a request")
        return self.held.pop(0)

    def open(self):
        self.is_open = True
        while self.held:
            self.held.pop(0).continue_()

    def _arrive(self, route):
        route.continue_() if self.is_open else self.held.append(route)
