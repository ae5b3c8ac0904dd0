"""Random play in two tabs, with legal and illegal gestures, network cuts and reloads.

Every move that a page showed as played is stored once, or the player is told that it was not.
Nothing that was stored is called unplayed, and no clock goes back.
For more seeds: `MISHAP_SEEDS=50 pytest tests/browser/test_table_mishaps.py`.
"""

import os
import random
from collections import Counter

import pytest
from playwright.sync_api import Error

from games.play import changes
from games.play.models import Game
from games.rules import FOUNDATION

pytestmark = pytest.mark.browser

STEPS = 70
SEEDS = range(int(os.environ.get("MISHAP_SEEDS", "2")))

# Notes what the player does and sees. It reads the page, and nothing inside the script.
WATCH = """addEventListener("DOMContentLoaded", () => {
  const watch = (id, see) => {
    const element = document.getElementById(id);
    if (element) new MutationObserver(() => see(element)).observe(element, { childList: true });
  };
  watch("clock", (face) => note("clock", face.textContent));
  document.addEventListener("table:acted", ({ detail: { action } }) => {
    window.acted = { key: action.key, label: action.label, card: action.card?.dataset.card };
  });
  document.addEventListener("table:settled", ({ detail: { answered, refused } }) => {
    if (answered && refused) queueMicrotask(() =>
      document.getElementById("message").textContent && note("refused", answered.key));
  });
})"""


class Player:
    def __init__(self, first, seed):
        self.random = random.Random(seed)
        self.link = first.server
        self.tabs = [first]
        self.gestures = []
        self.refused_at_once = set()
        self.named = []
        self.clocks = {}
        first.page.context.expose_binding("note", self.note)
        first.page.context.add_init_script(WATCH)

    def note(self, source, kind, value):
        if kind == "clock":
            minutes, seconds = map(int, value.split(":"))
            self.clocks.setdefault(source["page"], []).append(minutes * 60 + seconds)
        elif kind == "refused":
            self.refused_at_once.add(value)

    def step(self):
        tab = self.tabs[0]
        steps = {
            self.click: 30,
            self.drag: 20,
            self.turn: 12,
            self.undo: 8,
            self.change_network: 12,
            self.reload: 4,
            self.change_tab: 5,
            self.think: 6,
        }
        self.random.choices(list(steps), list(steps.values()))[0](tab)

    def gesture(self, tab, make):
        if not tab.page.locator("#table[data-ready]").count():
            return
        before = tab.piles()
        tab.page.evaluate("window.acted = null")
        make()
        if acted := tab.page.evaluate("window.acted"):
            self.gestures.append(acted | {"shown": tab.piles() != before})

    def top_card(self, tab):
        piles = tab.page.locator('[data-pile^="t"], [data-pile^="c"], [data-pile="w"]')
        tops = piles.locator("[data-card]:last-child").evaluate_all(
            "(cards) => cards.map((card) => card.dataset.card)"
        )
        return self.random.choice(tops)

    def click(self, tab):
        self.gesture(tab, lambda: tab.click(self.top_card(tab)))

    def drag(self, tab):
        def make():
            pile = self.random.choice([name for name in tab.piles() if name[0] in "tc"])
            tab.drag(self.top_card(tab), pile)

        self.gesture(tab, make)

    def turn(self, tab):
        self.gesture(tab, lambda: tab.press("s"))

    def undo(self, tab):
        self.gesture(tab, lambda: tab.press(self.random.choice("uur")))

    def change_network(self, tab):
        self.random.choice([self.link.cut, self.link.lose_answers, self.link.mend])()

    def think(self, tab):
        tab.page.wait_for_timeout(400)

    def reload(self, tab):
        self.read_notice(tab)
        tab.page.reload()
        if tab.page.title().startswith("No connection"):
            self.link.mend()
        self.wait_for_table(tab)

    def change_tab(self, tab):
        if len(self.tabs) == 1:
            self.link.mend()
            self.tabs.append(tab.another_tab())
        tab.set_hidden(True)
        self.tabs.reverse()
        self.tabs[0].set_hidden(False)
        if self.random.random() < 0.4:
            self.read_notice(tab)
            self.tabs.pop().page.close()

    def wait_for_table(self, tab):
        # A cut may have left the page without its script, and a player would then reload it.
        try:
            tab.page.wait_for_selector("#table[data-ready]", timeout=8000)
        except Error:
            self.link.mend()
            tab.page.reload()
            tab.ready()

    def read_notice(self, tab):
        """Reads the list of what was not played, and puts it away."""
        self.named += tab.page.evaluate(
            """() => {
              const items = [...document.querySelectorAll("#dropped li")];
              document.querySelector("#dropped button")?.click();
              return items.flatMap((item) => item.textContent.split(". ")[0].split(", "));
            }"""
        )

    def come_back(self):
        self.link.mend()
        for tab in self.tabs:
            tab.settled()
        for tab in self.tabs:
            self.read_notice(tab)
        last = self.tabs[0].another_tab().settled()
        self.read_notice(last)
        return last


@pytest.fixture
def stored(monkeypatch):
    """The key of every change that the server stores."""
    keys, store = [], changes.store

    def store_and_note(game, columns, **action):
        store(game, columns, **action)
        keys.extend(game.last_key.split()[-1:])

    monkeypatch.setattr(changes, "store", store_and_note)
    return keys


def cards_sent_home(game):
    found = set()
    for action in game.actions.all():
        position = Game(variant=game.variant, board=action.board).position
        homes = [pile for pile in position.piles if pile.kind == FOUNDATION]
        found |= {str(card) for pile in homes for card in position.cards(pile)}
    return found


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("slug", ["number-ten", "four-by-ten"])
def test_nothing_is_lost_or_misreported(far_table, stored, slug, seed):
    player = Player(far_table, seed)
    far_table.sit(slug, number=seed + 1)
    far_table.page.wait_for_function("() => navigator.serviceWorker.controller")
    for _ in range(STEPS):
        player.step()
    last = player.come_back()
    game = last.stored()

    keys = [key for key in stored if key]
    assert len(keys) == len(set(keys)) > 0
    assert last.state.get_attribute("data-version") == str(game.version)
    unplayed = [each for each in player.gestures if each["key"] not in keys]
    # An Undo shows only the reversal of a move, which is judged itself.
    must_be_named = Counter(
        each["label"]
        for each in unplayed
        if each["shown"]
        and each["key"] not in player.refused_at_once
        and each["label"] not in ("Undo", "Redo")
        and each.get("card") not in cards_sent_home(game)
    )
    assert not must_be_named - Counter(player.named)
    assert not set(player.named) - {each["label"] for each in unplayed}
    for times in player.clocks.values():
        assert times == sorted(times)
