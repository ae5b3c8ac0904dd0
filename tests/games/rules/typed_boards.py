"""Positions written in the many ways that people type them, and then damaged."""

import re
from dataclasses import dataclass, replace
from itertools import zip_longest
from textwrap import wrap

from games.rules import FAMILIES, FOUNDATION, WASTE, apply, card_of, deal, legal_moves

SPELLINGS = {
    "plain": str,
    "lower": lambda card: str(card).lower(),
    "ten": lambda card: card.rank_label + str(card)[1],
    "symbol": lambda card: card.label,
    "emoji": lambda card: card.label.replace("♥", "❤") + "\ufe0f",
    "suit first": lambda card: str(card)[1] + card.rank_label,
    "symbol first": lambda card: card.label[-1] + card.rank_label,
    "numbers": lambda card: f"{card.rank}{str(card)[1]}",
    "brackets": lambda card: f"[{card}]",
    "spaced": lambda card: f"{card.rank_label} {card.label[-1]}",
    "hyphen": lambda card: "-".join(str(card)),
}
#: Where every card is a spade.
BARE_RANKS = {"rank": lambda card: str(card)[0], "rank, 10": lambda card: card.rank_label.lower()}
_SPELL = SPELLINGS | BARE_RANKS
MARKS = [": ", "{}: ", "{}. ", "{}) ", "Column {}: ", "t{}: ", "Pile {} - ", "- ", "* ", "• "]
ROWS = ["spaces", "wide", "right", "tabs", "commas", "dashes", "table"]
LAYOUTS = ["marked", "marked, no empty piles", "unmarked", "semicolons", *ROWS]
BREAKS = ["\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"]
HEADINGS = [
    ("Foundations:", "Freecells:", "Talon:", "Waste:"),
    ("Founds:", "FC:", "Stock:", "waste:"),
    ("Home:", "Reserve:", "Deck:", "Discard:"),
    ("**Foundation:**", "**Free cells:**", "**Stock:**", "**Waste:**"),
]
HEADING = "|".join(re.escape(name) for names in HEADINGS for name in names)
_RANK, _SUIT = "(?:1[0-3]|[1-9ATJQK])", "[CDHS♣♦♥♠❤]\ufe0f?"
CARD = re.compile(rf"(?i)[<\[]?(?<!\w)(?:{_RANK}[ -]?{_SUIT}|{_SUIT}{_RANK})(?![\w:])[>\]]?")
RANK = re.compile(r"(?i)<?(?<![\w-])(?:10|[2-9ATJQK])(?![\w:.)]| -)>?")
FRAMES = {
    "none": lambda lines: lines,
    "title": lambda lines: ["Game #617: stuck at move 10", *lines],
    "question": lambda lines: ["Help!", "```text", *lines, "```", "Is there a way out?"],
    "quoted": lambda lines: [f"> {line}" for line in lines],
}


def played(rules, rng):
    """A deal after some random play, which leans towards sending cards home."""
    position = deal(rules, rng.randint(1, 2**31 - 1))
    for _ in range(rng.choice([0, 3, 20, 60, 150])):
        if moves := legal_moves(position):
            weights = [20 if move.target.kind == FOUNDATION else 1 for move in moves]
            position = apply(position, rng.choices(moves, weights)[0])
    if rules.family != "building":
        return position
    # No text tells a suit's two foundations apart unless both are listed, and no rule does.
    suits = [sorted(position.foundations[suit::4], reverse=True) for suit in range(4)]
    heights = tuple(suit[deck] for deck in range(rules.decks) for suit in suits)
    return position._replace(foundations=heights)


@dataclass(frozen=True)
class Form:
    layout: str = "marked"
    spelling: str = "plain"
    mark: str = ": "
    between: str = " "
    headings: tuple = HEADINGS[0]
    foundations: str = "H-5"
    talon: str = "one line"
    talon_first: bool = False
    marks_a_deal: bool = True
    frame: str = "none"
    line_break: str = "\n"

    @classmethod
    def random(cls, rng, rules):
        spellings = [*SPELLINGS, *(list(BARE_RANKS) * 6 if rules.suits == 1 else ())]
        return cls(
            layout=rng.choice(LAYOUTS[:3] * 2 + LAYOUTS),
            spelling=rng.choice(spellings),
            mark=rng.choice(MARKS),
            between=rng.choice([" ", " ", ",", ", ", "\t", "", "-", " - "]),
            headings=rng.choice(HEADINGS),
            foundations=rng.choice(["H-5", "5-H", "cards", "left out"]),
            talon=rng.choice(["one line", "wrapped", "arrows"]),
            talon_first=rng.random() < 0.3,
            marks_a_deal=rng.random() < 0.5,
            frame=rng.choice(list(FRAMES)),
            line_break=rng.choice(BREAKS),
        )

    def write(self, position):
        return self.join(self.lines(position))

    def join(self, lines):
        return "".join(line + self.line_break for line in FRAMES[self.frame](lines))

    def lines(self, position):
        rules, spell = position.rules, _SPELL[self.spelling]
        sizes = tuple(map(len, position.tableau))
        marked = self.marks_a_deal or (sizes, position.hidden) != (
            rules.pile_sizes,
            rules.face_down,
        )
        piles = [
            [
                f"<{spell(card).strip('[]')}>" if marked and depth < down else spell(card)
                for depth, card in enumerate(cards)
            ]
            for cards, down in zip(position.tableau, position.hidden, strict=True)
        ]
        body = self._rows(piles) if self.layout in ROWS else self._piles(piles)
        above, talon = self._foundations(position), self._talon(position)
        if rules.cells:
            cells = (spell(card) if card else "-" for card in position.cells)
            above.append(" ".join([self.headings[1], *cells]))
        return above + (talon + body if self.talon_first else body + talon)

    def _foundations(self, position):
        tops = [(slot % 4, rank) for slot, rank in enumerate(position.foundations)]
        if position.rules.family == "spider":
            tops = [(finished - 1, 13) for finished in position.foundations if finished]
        words = {
            "H-5": [f"{'CDHS'[suit]}-{rank}" for suit, rank in tops],
            "5-H": ["-".join(str(card_of(rank, suit))) for suit, rank in tops if rank],
            "cards": [_SPELL[self.spelling](card_of(rank, suit)) for suit, rank in tops if rank],
        }.get(self.foundations)
        return [] if words is None else [" ".join([self.headings[0], *words])]

    def _talon(self, position):
        if not position.rules.stock_size:
            return []
        spell = BARE_RANKS.get(self.spelling, str)
        stock, waste = ([*map(spell, cards)] for cards in (position.stock[::-1], position.waste))
        if self.talon == "arrows":
            stock = ["==>", *stock, "<=="]
        lines = [" ".join([self.headings[2], *stock]), " ".join([self.headings[3], *waste])]
        lines = lines if WASTE in position.piles else lines[:1]
        return [p for line in lines for p in wrap(line, 50)] if self.talon == "wrapped" else lines

    def _piles(self, piles):
        lines = [self.between.join(pile) for pile in piles]
        if self.layout == "unmarked":
            return lines
        if self.layout == "semicolons":
            return ["; ".join(lines)]
        marked = [(self.mark.format(n + 1) + line).rstrip() for n, line in enumerate(lines)]
        if self.layout == "marked":
            return marked
        # Without numbers, only the last piles can be left out and the others keep their places.
        return [
            line
            for n, line in enumerate(marked)
            if (piles[n] if "{}" in self.mark else any(piles[n:]))
        ]

    def _rows(self, piles):
        rows = [
            [card.replace("\ufe0f", "") for card in row]
            for row in zip_longest(*piles, fillvalue="")
        ]
        width = max((len(card) for row in rows for card in row), default=0)
        write = {
            "spaces": lambda row: " ".join(card.ljust(width) for card in row).rstrip(),
            "wide": lambda row: "  ".join(card.ljust(width) for card in row).rstrip(),
            "right": lambda row: " ".join(card.rjust(width) for card in row).rstrip(),
            "tabs": "\t".join,
            "commas": ",".join,
            "dashes": lambda row: " ".join(card or "--" for card in row),
            "table": lambda row: f"| {' | '.join(row)} |",
        }[self.layout]
        head = [write([str(n + 1) for n in range(len(piles))]), write(["---"] * len(piles))]
        return (head if self.layout == "table" else []) + [write(row) for row in rows]


@dataclass(frozen=True)
class CoveringForm(Form):
    """Pyramid and TriPeaks. `layout` says how the rows are set out."""

    layout: str = "centred"
    gone: str = "--"
    passes: str = "Pass: {}"
    leaves_out_rows: bool = False
    top_of_waste_only: bool = False

    @classmethod
    def random(cls, rng, rules):
        return replace(
            super().random(rng, rules),
            layout=rng.choice(["centred", "left", "marked", "table", "one line", "semicolons"]),
            between=rng.choice([" ", "  ", ",", ", ", "\t"]),
            mark=rng.choice([": ", "{}: ", "{}. ", "Row {}: ", "- ", "* ", "• "]),
            gone=rng.choice(["--", "-", "*", "__", "[]"]),
            passes=rng.choice(["Pass: {}", "pass {} of 3", "**Pass:** {}/3", "Redeals left: {1}"]),
            leaves_out_rows=rng.random() < 0.3,
        )

    def lines(self, position):
        spell, rows = _SPELL[self.spelling], {}
        places = FAMILIES[position.rules.family].places
        for (_, row), cards, down in zip(places, position.tableau, position.hidden, strict=True):
            word = spell(cards[0]) if cards else self.gone
            marked = f"<{word.strip('[]')}>" if down and self.marks_a_deal else word
            rows.setdefault(row, []).append(marked)
        rows = list(rows.values())
        while self.leaves_out_rows and self.layout != "one line" and rows[1:]:
            if set(rows[-1]) != {self.gone}:
                break
            rows.pop()
        lines = [self.between.join(row) for row in rows]
        body = {
            "centred": [line.center(70).rstrip() for line in lines],
            "left": lines,
            "marked": [self.mark.format(n + 1) + line for n, line in enumerate(lines)],
            "table": [f"| {' | '.join(row)} |" for row in rows],
            "one line": [self.between.join(lines)],
            "semicolons": ["; ".join(lines)],
        }[self.layout]
        waste = position.waste[-1:] if self.top_of_waste_only else position.waste
        talon = self._talon(position._replace(waste=waste))
        passes = [self.passes.replace("{}", "{0}").format(3 - n, n) for n in position.foundations]
        return passes + (talon + body if self.talon_first else body + talon)


def damaged(lines, rng, *, bare_ranks=False):
    """The lines after one slip of the hand, or of a program that passed them on."""
    lines, at = list(lines), rng.randrange(len(lines))
    line, below = lines[at], lines[at + 1 : at + 2]
    letter = rng.randrange(len(line) or 1)
    slips = [[line[:letter] + rng.choice("X?") + line[letter + 1 :], *below], [line, line, *below]]
    if cards := list(CARD.finditer(line)) or list(RANK.finditer(line) if bare_ranks else ()):
        card = rng.choice(cards)
        before, after = line[: card.start()], line[card.end() :]
        slips += [
            below,
            [before + after, *below],
            [f"{before}{card[0]} {card[0]}{after}", *below],
            [f"{before}7H{after}", *below],
            [line, "and then", *below],
        ]
        # A card that goes from one pile's line to a heading's is still a card in a proper place.
        if below and not any(re.match(HEADING, each) for each in (line, *below)):
            last = cards[-1].start()
            slips += [
                [f"{line} {below[0]}"],
                [before, card[0] + after, *below],
                [line[:last].rstrip(), f"{line[last:]} {below[0]}"],
            ]
    lines[at : at + 2] = rng.choice(slips)
    return lines


def squeezed(lines, form):
    """What the lines say, without their spacing, and however the stray 7H of a slip is spelt."""
    lines = [line.replace(_SPELL[form.spelling](card_of(7, 2)), "7H") for line in lines]
    return [text for line in lines if (text := re.sub(r"[\s,<>-]", "", line))]
