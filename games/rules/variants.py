"""The families and the table of games. Other code asks a row what it allows, never its name."""

from dataclasses import replace

from .building import Building
from .errors import NotationError, excerpt, gettext_noop
from .position import FAMILIES
from .row import Build, Rules, SendHome

FAMILIES["building"] = Building()

_TEN_OF_FOUR = Rules(slug="", name="", decks=2, pile_sizes=(4,) * 10)

_TABLE = (
    replace(_TEN_OF_FOUR, slug="number-ten", name="Number Ten", face_up=2, moves_runs=True),
    Rules(
        slug="four-by-ten",
        name="Four by Ten",
        decks=1,
        pile_sizes=(13,) * 4,
        cells=10,
        take_back=True,
        send_home=SendHome.EVERY,
    ),
    replace(_TEN_OF_FOUR, slug="rank-and-file", name="Rank and File", face_up=1, moves_runs=True),
    replace(_TEN_OF_FOUR, slug="deauville", name="Deauville", face_up=1),
    replace(_TEN_OF_FOUR, slug="emperor", name="Emperor", face_up=1, take_back=True),
    replace(_TEN_OF_FOUR, slug="forty-thieves", name="Forty Thieves", build=Build.SUIT),
    Rules(
        slug="freecell",
        name="FreeCell",
        decks=1,
        pile_sizes=(7,) * 4 + (6,) * 4,
        cells=4,
        send_home=SendHome.SAFE,
    ),
    Rules(
        slug="eight-off",
        name="Eight Off",
        decks=1,
        pile_sizes=(6,) * 8,
        cells=8,
        dealt_cells=4,
        build=Build.SUIT,
        kings_only=True,
        send_home=SendHome.SAFE,
    ),
    Rules(
        slug="big-freecell",
        name="Big FreeCell",
        decks=2,
        pile_sizes=(11,) * 4 + (10,) * 6,
        cells=8,
        send_home=SendHome.SAFE,
    ),
    Rules(
        slug="klondike",
        name="Klondike",
        decks=1,
        pile_sizes=(1, 2, 3, 4, 5, 6, 7),
        face_up=1,
        moves_runs=True,
        kings_only=True,
        redeal=True,
        take_back=True,
    ),
)

VARIANTS = {rules.slug: rules for rules in _TABLE}


def rules_for(slug: str) -> Rules:
    try:
        return VARIANTS[slug]
    except KeyError:
        raise NotationError(
            gettext_noop("There is no game “%(text)s”. The games are: %(games)s."),
            text=excerpt(slug),
            games=", ".join(VARIANTS),
        ) from None
