"""The families and the table of games. Other code asks a row what it allows, never its name."""

from dataclasses import replace

from .building import Building
from .covering import Pyramid, TriPeaks
from .errors import NotationError, excerpt, gettext_noop
from .position import FAMILIES
from .row import Build, Rules, SendHome
from .spider import Spider

FAMILIES.update(building=Building(), spider=Spider(), pyramid=Pyramid(), tripeaks=TriPeaks())

_TEN_OF_FOUR = Rules(slug="", name="", decks=2, pile_sizes=(4,) * 10)
_KLONDIKE = Rules(
    slug="klondike",
    name="Klondike",
    decks=1,
    pile_sizes=(1, 2, 3, 4, 5, 6, 7),
    face_up=1,
    moves_runs=True,
    kings_only=True,
    redeal=True,
    take_back=True,
)
_SPIDER = Rules(
    slug="",
    name="",
    decks=2,
    pile_sizes=(6,) * 4 + (5,) * 6,
    face_up=1,
    build=Build.ANY,
    moves_runs=True,
    family="spider",
    run_build=Build.SUIT,
)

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
    _KLONDIKE,
    replace(_KLONDIKE, slug="klondike-three", name="Klondike, turn three", turns=3),
    replace(_SPIDER, slug="spider-one-suit", name="Spider, one suit", suits=1),
    replace(_SPIDER, slug="spider-two-suits", name="Spider, two suits", suits=2),
    replace(_SPIDER, slug="spider-four-suits", name="Spider, four suits"),
    Rules(
        slug="pyramid",
        name="Pyramid",
        decks=1,
        pile_sizes=(1,) * 28,
        redeal=True,
        family="pyramid",
        passes=3,
        foundation_count=1,
    ),
    Rules(
        slug="tripeaks",
        name="TriPeaks",
        decks=1,
        pile_sizes=(1,) * 28,
        family="tripeaks",
        dealt_waste=1,
        piles_down=18,
        foundation_count=0,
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
