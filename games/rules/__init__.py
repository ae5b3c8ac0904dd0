"""The rules core: immutable values and pure functions."""

from .automatic import Held, can_finish, finish, held_after, is_safe, send_home, send_home_along
from .boards import MAX_BOARD_BYTES, decode_board, format_board, parse_board
from .cards import DECK, Card, card_of, parse_card
from .dealing import MAX_DEAL, deal, lay_out, parse_deal, shuffled
from .endings import goes_in_circles, is_stuck
from .errors import BoardError, IllegalMoveError, NotationError, RulesError
from .gestures import Choice, choices, click, drag
from .lines import replay, verify, verify_for_table
from .moves import apply, legal_moves, play, stock_move
from .notation import (
    CELL,
    FOUNDATION,
    HOME,
    REDEAL,
    STOCK,
    TABLEAU,
    TURN,
    WASTE,
    Line,
    Move,
    Pile,
    format_line,
    parse_line,
    parse_move,
    parse_pile,
)
from .position import Position, visible
from .refusals import check
from .storage import decode, encode
from .variants import VARIANTS, Build, Rules, SendHome, rules_for

__all__ = [
    "CELL",
    "DECK",
    "FOUNDATION",
    "HOME",
    "MAX_BOARD_BYTES",
    "MAX_DEAL",
    "REDEAL",
    "STOCK",
    "TABLEAU",
    "TURN",
    "VARIANTS",
    "WASTE",
    "BoardError",
    "Build",
    "Card",
    "Choice",
    "Held",
    "IllegalMoveError",
    "Line",
    "Move",
    "NotationError",
    "Pile",
    "Position",
    "Rules",
    "RulesError",
    "SendHome",
    "apply",
    "can_finish",
    "card_of",
    "check",
    "choices",
    "click",
    "deal",
    "decode",
    "decode_board",
    "drag",
    "encode",
    "finish",
    "format_board",
    "format_line",
    "goes_in_circles",
    "held_after",
    "is_safe",
    "is_stuck",
    "lay_out",
    "legal_moves",
    "parse_board",
    "parse_card",
    "parse_deal",
    "parse_line",
    "parse_move",
    "parse_pile",
    "play",
    "replay",
    "rules_for",
    "send_home",
    "send_home_along",
    "shuffled",
    "stock_move",
    "verify",
    "verify_for_table",
    "visible",
]
