"""docs/solver-cells.md tells what the search really does with its worked position."""

import re

from games.rules import VARIANTS, format_line, parse_board
from solver.search import solve
from solver.search.cells.best_first import best_first
from solver.search.cells.layout import lay_out
from solver.search.cells.lines import single_moves, write_line
from solver.search.cells.weights import style_for
from tests.support.site import ROOT


def test_the_page_gives_the_moves_of_the_search():
    page = (ROOT / "docs/solver-cells.md").read_text()
    section = page.split("## A worked position")[1].split("\n## ")[0]
    rules = VARIANTS["freecell"]
    position = parse_board(rules, re.search(r"```text\n(.*?)```", section, re.DOTALL)[1])
    told = " ".join(re.findall(r"\| `(.*?)` \|", section))

    games = lay_out(position, style_for(rules).to_win, eager=False)
    steps = best_first(games, rules.piles, 100).steps
    assert len(steps) == 1
    assert format_line(write_line(position, single_moves(games, steps, 0))) == told

    result = solve(position)
    assert (result.positions, len(result.moves)) == (1, 19)
    assert format_line(result.moves) == told.replace("c1-t1 t1-c1 ", "")
