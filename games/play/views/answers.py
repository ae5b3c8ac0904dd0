"""The fragment with which the server answers everything that happens at the table."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template import Context, Engine
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST

from games import rules
from games.durations import clock_text
from games.errors import RefusedError
from games.rules import Line, Position

from ..access import own_game
from ..actions import Seen, was_applied
from ..boards import bare_board_html, board_html
from ..clock import catch_up, elapsed_ms
from ..models import Game
from ..modes import Mode, Use, mode_of
from ..posted import read_clock, read_seen
from ..record import Record

Action = Callable[[HttpRequest, Game, Seen], HttpResponse]


def table_action(action: Action) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Makes a view of an action on the visitor's game. A refusal gets the table and its reason."""

    @require_POST
    @wraps(action)
    def view(request: HttpRequest, game_id: UUID) -> HttpResponse:
        game, seen = own_game(request, game_id, Use.PLAY), None
        try:
            seen = read_seen(request.POST)
            catch_up(game, read_clock(request.POST))
            return action(request, game, seen)
        except RefusedError as error:
            if seen and was_applied(game, seen):
                return table_response(request, game)
            return table_response(
                request, game, status=error.status, message=error.detail, refused=error.code
            )

    return view


def table_response(
    request: HttpRequest, game: Game, *, moves: Line = (), status: int = 200, **data: str
) -> HttpResponse:
    """The table as it stands. `moves` led to it; `data` are more attributes, such as `message`."""
    html = table_html(request, game, moves=rules.format_line(moves), **data)
    return HttpResponse(html, status=status)


def table_html(request: HttpRequest, game: Game, **data: str) -> SafeString:
    position, mode = game.position, mode_of(game)
    notice = _notice(mode, position)
    state = (
        f'data-version="{game.version}" data-status="{game.status}" data-notice="{notice}"'
        f' data-move-count="{mode.moves_shown}" data-clock="{elapsed_ms(game)}"'
        f' data-flags="{_flags(mode)}"'
    )
    if (score := Record(game).score) is not None:
        state += f' data-score="{score}"'
    state += "".join(f' data-{name}="{escape(value)}"' for name, value in data.items() if value)
    context = {
        "state": SafeString(state),
        "board": _board(game, position),
        "notice": notice and _notice_html(request, mode, notice),
    }
    # The engine is called directly, since a move needs none of the context processors.
    return Engine.get_default().get_template("play/_table.html").render(Context(context))


def _board(game: Game, position: Position) -> SafeString:
    if game.is_over:
        return board_html(position)
    if game.paused:
        return bare_board_html(position)
    hint = rules.parse_line(game.hint)
    return board_html(position, playable=True, marked=hint[0] if hint else None)


def _flags(mode: Mode) -> str:
    game = mode.game
    flags = {
        "undo": game.can_undo,
        "redo": game.can_redo,
        "restart": not game.is_at_deal,
        "begun": game.started_at,
        # Only the script of the first release reads this, at a table left open through an upgrade.
        "running": game.clock_at,
        "pause": mode.allows(Use.PAUSE),
        "ranked": mode.is_ranked,
        "losable": mode.is_losable,
    }
    return " ".join([name for name, value in flags.items() if value])


def _notice(mode: Mode, position: Position) -> str:
    """Which of templates/play/notices/ the table shows, if any."""
    game = mode.game
    if game.is_over:
        return game.status
    if game.paused:
        return "paused"
    if not mode.is_whole_game:
        return ""
    if rules.can_finish(position):
        return "finish"
    if rules.is_stuck(position):
        return "stuck"
    return "circles" if rules.goes_in_circles(position) else ""


def _notice_html(request: HttpRequest, mode: Mode, notice: str) -> SafeString:
    context = {"game": mode.game, "mode": mode, "time": clock_text(elapsed_ms(mode.game))}
    return render_to_string(mode.notice_template or f"play/notices/{notice}.html", context, request)
