"""Why one might play each game, in a sentence or two that fit its tile on the home page."""

from django.utils.translation import gettext_lazy as _

PITCHES = {
    "number-ten": _(
        "Two decks, long sweeping runs and one trip through the stock. "
        "A generous game that rewards a little planning."
    ),
    "four-by-ten": _(
        "Four deep piles, ten free cells and nothing hidden. "
        "It feels like plenty of room, until you start digging."
    ),
    "rank-and-file": _("Number Ten with more secrets. Move whole runs, and see what turns up."),
    "deauville": _("Slow and exacting. Cards move one at a time, so make each one count."),
    "emperor": _("A strict ruler with one mercy: a card that went home may come back to help."),
    "forty-thieves": _("The stern old classic. You build by suit, and every win is earned."),
    "freecell": _("Every card in view and four cells to think with. The rest is up to you."),
    "eight-off": _(
        "FreeCell’s older cousin gives you twice the cells, but asks you to follow suit."
    ),
    "big-freecell": _("FreeCell with two decks, for a long evening and a full pot of tea."),
    "klondike": _("The one that everybody knows. Turn the stock and bring the Aces home."),
    "klondike-three": _(
        "The classic with more bite: three cards turn, and only the top one plays."
    ),
    "spider-one-suit": _(
        "Weave runs from King to Ace and watch them go. One suit is a gentle start."
    ),
    "spider-two-suits": _(
        "Spades and hearts get tangled. Tease them apart into runs from King to Ace."
    ),
    "spider-four-suits": _("The whole web: four suits to untangle, and a win to be proud of."),
    "pyramid": _("Find the pairs that make 13, and bring the pyramid down stone by stone."),
    "tripeaks": _("One rank up, one rank down. How long can you keep the streak going?"),
}
