"""Random play in two tabs, with legal and illegal gestures, network cuts and reloads.

Every move that a page showed as played is stored once, or the player is told that it was not.
Nothing that was stored is called unplayed, and no clock goes back.
For more seeds: `MISHAP_SEEDS=50 pytest tests/browser/test_table_mishaps.py`.
"""

import json
import os
import random
import threading
import time
from collections import Counter, defaultdict
from operator import itemgetter

import pytest
from django.contrib.staticfiles.handlers import StaticFilesHandler
from playwright.sync_api import Error

from games.play import changes
from games.play.models import Game
from games.rules import FOUNDATION
from tests.browser.table import _SPOT

pytestmark = pytest.mark.browser

STEPS = 70
SLUGS = ["number-ten", "four-by-ten"]
SEEDS = range(int(os.environ.get("MISHAP_SEEDS", "1")))

# Notes what the player does and sees. It reads the page, and nothing inside the script. The notes
# go to localStorage, because a call to the test can be lost when its page closes.
WATCH = """addEventListener("DOMContentLoaded", () => {
  const table = document.getElementById("table");
  if (!table) return;
  const tab = (sessionStorage.tab ??= String(Date.now()));
  let count = 0;
  const note = (kind, facts) => localStorage.setItem(
    `note ${performance.timeOrigin} ${++count}`,
    JSON.stringify({ at: Date.now(), count, tab, kind, ...facts }),
  );
  const watch = (id, see) => {
    const element = document.getElementById(id);
    let last;
    new MutationObserver(() => element.textContent !== last && see((last = element.textContent)))
      .observe(element, { childList: true, subtree: true });
  };
  const on = (name, see) => table.addEventListener(`table:${name}`, ({ detail }) => see(detail));
  const cards = () => [...table.querySelectorAll("[data-pile], .card")]
    .map(({ dataset }) => dataset.pile ?? dataset.card).join();

  note("loaded", { version: table.querySelector(".state").dataset.version });
  watch("clock", (text) => note("clock", { text }));
  watch("dropped", (text) => note("notice", { text }));
  on("overtaken", () => note("overtaken"));
  on("acted", ({ action: { key, label, card } }) => {
    // No answer can arrive between these two looks, so any difference is the gesture's own.
    const before = cards();
    const facts = { key, label, card: card?.dataset.card };
    queueMicrotask(() => note("gesture", { ...facts, shown: cards() !== before }));
  });
  on("settled", ({ answered, refused }) => answered && queueMicrotask(() => {
    const told = Boolean(refused && document.getElementById("message").textContent);
    const { version } = table.querySelector(".state").dataset;
    note("answer", { key: answered.key, version, refused, told });
  }));
})"""
NOTES = """() => Object.fromEntries(
  Object.entries(localStorage).filter(([name]) => name.startsWith("note "))
)"""
# In one look, because an answer may take a card out of view at any moment.
SPOTS = f"""() => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const piles = ':is([data-pile^="t"], [data-pile^="c"])';
  const tops = all(`:is(${{piles}}, [data-pile="w"]) > [data-card]:last-child`);
  const cards = tops.map(({{ dataset }}) => all(`[data-card="${{dataset.card}}"]`).at(-1));
  return [cards, all(piles)].map((elements) => elements.map({_SPOT}));
}}"""


class Player:
    def __init__(self, first, seed):
        self.random = random.Random(seed)
        self.link = first.server
        self.tabs = [first]
        self.named = []
        self.notes = []
        first.page.context.add_init_script(WATCH)
        first.page.context.on("request", self.note_request)

    def note(self, kind, **facts):
        self.notes.append({"at": round(time.time() * 1000), "count": 0, "kind": kind, **facts})

    def note_request(self, request):
        if request.method == "POST" and "key=" in (request.post_data or ""):
            self.note("request", action=request.url.split("/")[-2], fields=request.post_data)

    def noted(self, kind):
        return [each for each in self.notes if each["kind"] == kind]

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
        [step] = self.random.choices(list(steps), list(steps.values()))
        self.note("step", name=step.__name__)
        step(tab)

    def click(self, tab):
        cards, _ = tab.page.evaluate(SPOTS)
        tab.click(self.random.choice(cards))

    def drag(self, tab):
        cards, piles = tab.page.evaluate(SPOTS)
        pile = self.random.choice(piles)
        tab.drag(self.random.choice(cards), pile)

    def turn(self, tab):
        tab.press("s")

    def undo(self, tab):
        tab.press(self.random.choice("uur"))

    def change_network(self, tab):
        change = self.random.choice([self.link.cut, self.link.lose_answers, self.link.mend])
        self.note("network", change=change.__name__)
        change()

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
        # A tab's own notes may not have reached the others yet.
        texts = {}
        for tab in [*self.tabs, last]:
            texts |= tab.page.evaluate(NOTES)
        self.notes += map(json.loads, texts.values())
        self.notes.sort(key=itemgetter("at", "count"))
        return last


@pytest.fixture
def stored(monkeypatch):
    """The key of every change that the server stores."""
    keys, last = [], threading.local()
    store, remember = changes.store, changes.keys.remember

    def store_and_note(game, columns, **action):
        store(game, columns, **action)
        keys.append(last.key)

    def remember_and_note(known, key):
        last.key = key
        return remember(known, key)

    monkeypatch.setattr(changes.keys, "remember", remember_and_note)
    monkeypatch.setattr(changes, "store", store_and_note)
    return keys


@pytest.fixture(autouse=True)
def cached_files(monkeypatch):
    """As on a real site, only the first page fetches the script."""
    serve = StaticFilesHandler.serve

    def serve_to_keep(handler, request):
        response = serve(handler, request)
        response["Cache-Control"] = "max-age=3600"
        return response

    monkeypatch.setattr(StaticFilesHandler, "serve", serve_to_keep)


def cards_sent_home(game):
    found = set()
    for action in game.actions.all():
        position = Game(variant=game.variant, board=action.board).position
        homes = [pile for pile in position.piles if pile.kind == FOUNDATION]
        found |= {str(card) for pile in homes for card in position.cards(pile)}
    return found


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("slug", SLUGS)
def test_nothing_is_lost_or_misreported(far_table, stored, slug, seed):
    # Each game meets other mishaps.
    seed = len(SLUGS) * seed + SLUGS.index(slug)
    player = Player(far_table, seed)
    far_table.sit(slug, number=seed + 1)
    far_table.page.wait_for_function("() => navigator.serviceWorker.controller")
    for _ in range(STEPS):
        player.step()
    last = player.come_back()
    game = last.stored()

    keys = [key for key in stored if key]
    # pytest shows this only if the test fails.
    print(*player.notes, f"Stored: {keys}", f"Named: {player.named}", sep="\n")
    assert len(keys) == len(set(keys)) > 0
    assert last.state.get_attribute("data-version") == str(game.version)
    unplayed = [each for each in player.noted("gesture") if each["key"] not in keys]
    refused_aloud = {each["key"] for each in player.noted("answer") if each["told"]}
    sent_home = cards_sent_home(game)
    # An Undo shows only the reversal of a move, which is judged itself.
    must_be_named = Counter(
        each["label"]
        for each in unplayed
        if each["shown"]
        and each["key"] not in refused_aloud
        and each["label"] not in ("Undo", "Redo")
        and each.get("card") not in sent_home
    )
    lost_in_silence = must_be_named - Counter(player.named)
    assert not lost_in_silence
    wrongly_named = set(player.named) - {each["label"] for each in unplayed}
    assert not wrongly_named
    clocks = defaultdict(list)
    for each in player.noted("clock"):
        clocks[each["tab"]].append([int(part) for part in each["text"].split(":")])
    assert clocks
    for times in clocks.values():
        assert times == sorted(times)
