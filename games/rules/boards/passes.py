"""The line that says which pass through the stock a game is in."""

import re

from ..errors import BoardError, gettext_noop
from ..position import Position
from ..row import Rules
from .counting import divide
from .layout import Kind, TextLine, plain_text
from .sections import Sections

_ORDINALS = ("FIRST", "SECOND", "THIRD")
_OF = r"(?: ?(?:OF|/) ?(?P<of>[0-9]{1,2}))?"
_PASS = re.compile(rf"PASS ?[:=#]? ?(?P<number>[0-9]{{1,2}}){_OF}")
_NTH_PASS = re.compile(rf"(?P<number>{'|'.join(_ORDINALS)}|[0-9](?=ST|ND|RD|TH))\w* PASS{_OF}")
_REDEALS = re.compile(r"REDEALS? LEFT ?[:=]? ?([0-9]{1,2})|([0-9]{1,2}) REDEALS? LEFT")
#: "Passes left: 1" may count this one or not, and "Redeals: 1" those used or those left.
_ABOUT_PASSES = re.compile(
    r"(?:PASS(?:ES)?|REDEALS?)\b.*[:=0-9].*|\w+ (?:PASS(?:ES)?|REDEALS?)(?: LEFT)?"
)
#: In a board that has lost its line breaks.
_AMONG_CARDS = re.compile(r"\bPASS: ?[0-9](?: OF [0-9])?(?= |$)")


def divide_with_pass(text: str) -> list[Sections]:
    lines, found = text.splitlines(), []
    for index, typed in enumerate(lines):
        plain = plain_text(typed)
        words = " ".join(plain.replace(",", " ").split()).strip("#*•-|;. ")
        if among := _AMONG_CARDS.search(plain):
            words, lines[index] = among[0], plain[: among.start()] + plain[among.end() :]
        elif _ABOUT_PASSES.fullmatch(words) or _NTH_PASS.fullmatch(words):
            lines[index] = ""
        else:
            continue
        found.append(TextLine(index + 1, Kind.PASS, words))
    passes = {Kind.PASS: found} if found else {}
    return [way._replace(headed=way.headed | passes) for way in divide("\n".join(lines))]


def pass_number(position: Position) -> int:
    """Counted from 1, in a game that limits its passes."""
    return (position.rules.passes or 1) - position.foundations[0]


def redeals_left(rules: Rules, lines: list[TextLine]) -> int:
    first, *others = (_redeals_left(rules.passes or 1, line) for line in lines)
    for line, other in zip(lines[1:], others, strict=True):
        if other != first:
            raise line.error(
                gettext_noop("Line %(line)d names another pass than line %(other)d."),
                other=lines[0].number,
            )
    return first


def _redeals_left(passes: int, line: TextLine) -> int:
    left = -1
    if redeals := _REDEALS.fullmatch(line.text):
        left = int(redeals[1] or redeals[2])
    elif named := _PASS.fullmatch(line.text) or _NTH_PASS.fullmatch(line.text):
        number = named["number"]
        if int(named["of"] or passes) == passes:
            left = passes - (int(number) if number.isdigit() else _ORDINALS.index(number) + 1)
    if not 0 <= left < passes:
        raise line.error(
            gettext_noop(
                "Line %(line)d should say which pass through the stock this is, "
                "from Pass: 1 to Pass: %(passes)d."
            ),
            passes=passes,
        )
    return left


def no_pass(rules: Rules) -> BoardError:
    return BoardError(
        gettext_noop(
            "This game is under way, so say which pass through the stock it is in. "
            "Add a line from Pass: 1 to Pass: %(passes)d."
        ),
        passes=rules.passes,
    )
