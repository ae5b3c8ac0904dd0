import pytest

from games.errors import RefusedError
from games.play import actions
from games.play.actions import Gesture, Seen
from games.play.errors import StaleError
from games.play.models import Game, Status
from games.play.record import Record
from games.rules import STOCK, format_line, parse_card, parse_pile
from tests.support.games import make_game
from tests.support.play import cards, click, drag, now

ENDGAME = """
    Foundations: C-J D-K H-K S-J
    : QC KC
    : KS QS
    :
    :
"""


def test_a_game_is_read_back_as_it_was_left(guest):
    game = make_game(guest)
    click(game, "s")
    stored = Game.objects.get()
    assert stored.position == game.position
    assert len(stored.position.waste) == 1


def test_one_undo_reverts_a_relay_and_the_cards_sent_home(guest):
    game = make_game(guest, "four-by-ten", board=": KD AH 8S 7D\n: 9H\n: KC\n: KS")
    dealt = game.position

    assert format_line(click(game, "t1", 2)) == "t1-c1 t1-t2 c1-t2 t1-f3"
    played = game.position
    actions.undo(game, now(game))
    assert (game.position, game.move_count) == (dealt, 4)
    actions.redo(game, now(game))
    assert (game.position, game.move_count) == (played, 8)


def test_undo_sets_off_no_automatic_moves(guest):
    game = make_game(guest, "four-by-ten", board=": KD AH\n: 2C 9H\n: KC\n: KS")
    click(game, "t2")
    actions.undo(game, now(game))
    assert cards(game, "t1") == "KD AH"


def test_a_new_move_ends_the_redo_of_the_old_branch(guest):
    game = make_game(guest, "four-by-ten", board=": 2C KD\n: 2D 5H\n: 2H KC\n: 2S KS")
    click(game, "t1")
    actions.undo(game, now(game))
    click(game, "t2")

    assert not game.can_redo
    with pytest.raises(RefusedError, match="nothing to redo"):
        actions.redo(game, now(game))
    actions.undo(game, now(game))
    assert format_line(actions.redo(game, now(game))) == "t2-c1"
    assert [action.moves for action in Record(game).line_to(game.head)] == ["t2-c1"]
    assert game.actions.count() == 2


def test_a_card_taken_back_stays_down_through_undo_until_built_on(guest):
    board = "Foundations: H-5\n: 2D 6S\n: 3D 4C\n: 2S KC\n: 3S KS"
    game = make_game(guest, "four-by-ten", board=board)
    drag(game, "f3", "t1")
    click(game, "t3")
    actions.undo(game, now(game))
    click(game, "t4")
    assert cards(game, "t1") == "2D 6S 5H"

    click(game, "t2")
    assert format_line(drag(game, "t1", "c2")) == "t1-c2 t1-f3"


def test_the_win_is_stored_with_the_action_and_is_final(guest):
    guest.prefer(send_home={"four-by-ten": "off"})
    game = make_game(guest, "four-by-ten", board=ENDGAME)
    assert len(drag(game, "t1", "c1")) == 5

    game = Game.objects.get()
    assert (game.status, game.move_count, game.clock_at) == (Status.WON, 5, None)
    for act in (actions.undo, actions.restart):
        with pytest.raises(RefusedError, match="a win is final"):
            act(game, now(game))


def test_without_auto_complete_finish_plays_the_rest(guest):
    guest.prefer(send_home={"four-by-ten": "off"}, auto_complete=False)
    game = make_game(guest, "four-by-ten", board=ENDGAME)
    with pytest.raises(RefusedError, match="more to do"):
        actions.finish(game, now(game))

    assert len(drag(game, "t1", "c1")) == 1
    actions.finish(game, now(game))
    assert game.status == Status.WON


def test_with_autoplay_off_only_the_stock_answers_a_click(guest):
    guest.prefer(autoplay=False)
    game = make_game(guest, board=": AH\n" + ":\n" * 9 + "Talon: 5C")
    with pytest.raises(RefusedError, match="Autoplay is off"):
        click(game, "t1")
    assert format_line(click(game, "s") + drag(game, "t1", "f1")) == "s-w t1-f3"


def test_a_double_click_is_one_move(guest):
    game = make_game(guest, board=": 2H AH\n" + ":\n" * 9 + "Talon: 5C")
    gesture = Gesture(parse_pile("t1"), card=parse_card("AH"))
    actions.play_gesture(game, now(game), gesture)
    with pytest.raises(RefusedError, match="no longer there"):
        actions.play_gesture(game, now(game), gesture)


def test_guessing_a_hidden_card_tells_nothing(guest):
    game = make_game(guest, board=": <2H> 9C\n" + ":\n" * 9)
    for guess in ("2H", "3H"):
        with pytest.raises(RefusedError, match="no longer there"):
            actions.play_gesture(
                game, now(game), Gesture(parse_pile("t1"), 2, card=parse_card(guess))
            )


def test_a_second_tab_is_stale_even_if_it_read_the_game_first(guest):
    first = make_game(guest)
    second = Game.objects.get()
    actions.play_gesture(first, Seen(0, "one"), Gesture(STOCK))

    with pytest.raises(StaleError):
        actions.play_gesture(second, Seen(0, "two"), Gesture(STOCK))
    assert (second.version, second.position, second.actions.count()) == (1, first.position, 1)
    assert actions.was_applied(second, Seen(0, "one"))
    assert not actions.was_applied(second, Seen(0, "two"))


def test_restart_goes_on_with_the_same_game(guest):
    game = make_game(guest)
    actions.restart(game, now(game))
    assert game.started_at is None

    click(game, "s")
    actions.restart(game, now(game))
    assert (game.position, game.move_count) == (game.start_position, 1)
    assert game.started_at is not None


def test_rewind_goes_only_to_earlier_positions_of_this_line(guest):
    game = make_game(guest)
    for _ in range(3):
        click(game, "s")
    actions.rewind(game, now(game), 1)
    assert len(game.position.waste) == 1
    with pytest.raises(RefusedError, match="not an earlier one"):
        actions.rewind(game, now(game), 3)


def test_a_full_game_says_so(guest, monkeypatch):
    monkeypatch.setattr(actions, "MAX_ACTIONS", 1)
    game = make_game(guest)
    click(game, "s")
    with pytest.raises(RefusedError, match="can hold 1 action,"):
        click(game, "s")
