"""How large the cards and their strips are in a fresh deal, on six screens. Needs Chromium.

python -m tests.benchmarks.layout
"""

import shutil
import tempfile

from playwright.sync_api import sync_playwright

from tests.support.site import Site

GAMES = ["number-ten", "four-by-ten", "klondike", "freecell"]
SCREENS = [(360, 640), (390, 844), (844, 390), (768, 1024), (1280, 800), (1920, 1080)]
MEASURE = """() => {
  document.getElementById("summary")?.remove();
  const cards = [...document.querySelectorAll(".tableau [data-card]")];
  const strips = cards.filter((card) => card.nextElementSibling)
    .map((card) => card.nextElementSibling.offsetTop - card.offsetTop);
  return cards[0].offsetWidth + (strips.length ? ` / ${Math.min(...strips)}` : "");
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = driver.chromium.launch(executable_path=program).new_page(reduced_motion="reduce")
        print("| Game |", " | ".join(f"{width}x{height}" for width, height in SCREENS), "|")
        for game in GAMES:
            page.goto(f"{site.url}/{game}/deal/1/")
            figures = []
            for width, height in SCREENS:
                page.set_viewport_size({"width": width, "height": height})
                figures.append(page.evaluate(MEASURE))
            print(f"| {game} |", " | ".join(figures), "|")


if __name__ == "__main__":
    main()
