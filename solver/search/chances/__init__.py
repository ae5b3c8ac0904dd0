"""Winning chances for a player who does not peek, and the hints that come from them.

Every answer depends only on what the player has seen, and is the same each time.
`unseen` is what the player has never had in view. Left out, it is every card that is hidden now.
`sample` picks the redeals: the same number gives the same ones, and another gives fresh ones.
"""

from .advice import advise
from .rating import analyse, chance, compare
from .results import Analysis, Chance, RatedMove
from .sampling import load_kernel

__all__ = [
    "Analysis",
    "Chance",
    "RatedMove",
    "advise",
    "analyse",
    "chance",
    "compare",
    "load_kernel",
]
