import re
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.coach.limits import SOLVES
from games.coach.views import solver as views
from games.deals.seeds import read_seeds
from games.jobs.models import Job
from games.play.models import Game, Origin
from games.rules import VARIANTS, deal, format_board, parse_board, parse_line, replay, verify
from tests.games.rules.test_boards_of_other_families import PEAKS, PYRAMID_TEXT, SPIDER
from tests.support.daily import make_board
from tests.support.games import make_game, run_jobs

START = deal(VARIANTS["freecell"], 617)
BOARD = format_board(START)


def ask(client, **fields):
    return client.post("/solver/", {"game": "freecell", **fields})


def upload(data):
    return SimpleUploadedFile("board.txt", data)


def solved(client, **fields):
    address = ask(client, **fields).url
    run_jobs()
    return client.get(address)


def test_a_number_a_pasted_board_and_a_windows_file_are_one_question(client, workers):
    windows = BOARD.lower().replace("\n", "\r\n").encode("utf-16")
    for fields in ({"deal": " #617 "}, {"board": BOARD}, {"file": upload(windows)}):
        page = solved(client, **fields)
        assert verify(START, page.context["replay"].moves)
        assert "Winnable in" in page.text
    assert Job.objects.count() == 1


@pytest.mark.parametrize("slug", ["klondike-three", "spider-two-suits", "pyramid", "tripeaks"])
def test_a_typed_game_under_way_is_won(client, workers, slug):
    seed = read_seeds(VARIANTS[slug])[0]
    position = replay(seed.position, parse_line(seed.line)[:-20])
    page = solved(client, game=slug, board=format_board(position))
    assert verify(position, page.context["replay"].moves)


def test_a_lost_deal_is_called_lost(client, workers):
    assert "Cannot be won" in solved(client, deal="11,982").text


def test_a_board_that_is_already_won(client, workers):
    page = solved(client, board="Foundations: C-K D-K H-K S-K" + "\n:" * 8)
    assert "Already won" in page.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Give a deal number"),
        ({"deal": "0"}, "is not a deal number"),
        ({"deal": "1", "board": BOARD}, "Give only one"),
        ({"game": "spider", "deal": "1"}, "spider is not one of"),
        ({"board": "\n" + BOARD.replace("7D", "<b>")}, "Line 4: “&lt;B&gt;” is not a card."),
        ({"board": BOARD + " " * 16 * 1024}, "over 16 KB"),
    ],
)
def test_bad_input_is_explained_and_kept(client, db, fields, cause):
    page = ask(client, **fields)
    assert page.status_code == 400
    assert cause in page.text
    assert page.context["form"]["board"].value() == fields.get("board")
    assert not Job.objects.exists()


def test_a_wrong_file_is_put_in_the_box_and_a_large_one_refused(client, db):
    wrong = BOARD.replace("7D", "7H")
    page = ask(client, file=upload(wrong.encode()))
    assert "one 7H too many" in page.text
    assert wrong in page.text
    assert "over 16 KB" in ask(client, file=upload(BOARD.encode() * 100)).text


def test_playing_on_from_a_move_of_the_line_is_practice(client, workers):
    line = solved(client, deal="617").context["replay"].moves
    client.post("/solver/freecell/?deal=617", {"after": 5})
    game = Game.objects.get()
    assert (game.origin, game.position) == (Origin.PRACTICE, replay(START, line[:5]))
    assert client.post("/solver/freecell/?deal=617", {"after": len(line)}).status_code == 400


def test_solving_the_deal_of_a_game_under_way_is_help(client, guest, workers):
    game = make_game(guest, "freecell", number=617)
    solved(client, deal="617")
    game.refresh_from_db()
    assert game.helped


def test_with_no_worker_the_page_says_so(client, db):
    assert "not running" in client.get("/solver/freecell/?deal=617").text


def test_new_searches_are_limited(client, db, monkeypatch, time):
    monkeypatch.setitem(vars(SOLVES), "per_address", 1)
    assert [ask(client, deal=number).status_code for number in (1, 1, 2)] == [302, 302, 429]


def read(client, game="freecell", **fields):
    return client.post(f"/solver/{game}/read/", fields)


@pytest.mark.parametrize("typed", ["#11982", "11,982", "11 982", "11\xa0982"])
def test_deal_numbers_as_people_write_them(client, db, typed):
    assert ask(client, deal=typed).url == "/solver/freecell/?deal=11982"


def test_a_corrected_file_takes_the_place_of_the_text_in_the_box(client, db):
    answer = ask(client, board=BOARD.replace("7D", "7H"), file=upload(BOARD.encode()))
    assert answer.url == ask(client, board=BOARD).url


@pytest.mark.parametrize(("data", "cause"), [(b"\x89PNG\0\0", "plain text"), (b"\n", "is empty")])
def test_a_file_that_cannot_be_a_board_leaves_the_box_alone(client, db, data, cause):
    page = ask(client, board=BOARD, file=upload(data))
    assert cause in page.context["form"].errors["file"][0]
    assert page.context["form"]["board"].value() == BOARD


def test_of_a_number_and_a_board_the_one_changed_last_is_solved(client, db):
    assert ask(client, deal="5", board=BOARD, source="deal").url.endswith("?deal=5")
    assert "?board=" in ask(client, deal="5", board=BOARD, source="board").url


def test_the_line_that_a_message_cites_is_shown_whatever_breaks_the_lines(client, db):
    page = ask(client, board=BOARD.replace("7D", "<b>").replace("\n", "\u2028"))
    assert 'data-line="3"><b>3</b> <span>: &lt;b&gt; TD' in page.text
    assert page.context["form"]["board"].value() == BOARD.replace("7D", "<b>")


def test_a_board_of_another_game_says_which(client, db):
    assert "The board fits FreeCell." in ask(client, game="klondike", board=BOARD).text


def test_an_answer_leads_back_to_its_question(client, db):
    question = client.get("/solver/freecell/?deal=617").context["question"]
    another, edit = (
        client.get(url).context["form"] for url in (question.form_url, question.editor_url)
    )
    assert (another["game"].value(), another["deal"].value()) == ("freecell", "617")
    assert (edit["game"].value(), edit["board"].value()) == ("freecell", BOARD)


def test_the_editor_is_given_a_half_made_board_or_the_line_that_is_wrong(client, db):
    piles = read(client, "klondike", board="Home: 2c\n: 3h\n: <2d>\nStock: 5s 6s").json()["piles"]
    assert piles["t2"] == {"cards": ["2D"], "down": 1}
    assert (piles["s"]["cards"], piles["f1"]["cards"]) == (["5S", "6S"], ["AC", "2C"])
    wrong = read(client, file=upload(": 3H\r\n: 3X".encode("utf-16"))).json()
    assert wrong == {"text": ": 3H\n: 3X", "error": "Line 2: “3X” is not a card.", "line": 2}
    assert "over 16 KB" in read(client, file=upload(BOARD.encode() * 100)).json()["error"]
    assert not Job.objects.exists()


def test_the_editor_is_told_what_a_whole_board_leaves_out(client, db):
    pyramid = read(client, "pyramid", board=PYRAMID_TEXT).json()
    assert (pyramid["pass"], pyramid["restHaveGone"]) == (2, True)
    assert "restHaveGone" in read(client, "tripeaks", board=PEAKS).json()
    for half_made in (PYRAMID_TEXT.replace(" TS", ""), "KS\n2H 5S"):
        assert "restHaveGone" not in read(client, "pyramid", board=half_made).json()
    piles = read(client, "spider-two-suits", board=SPIDER.split("\n", 1)[1]).json()["piles"]
    assert [len(piles[name]["cards"]) for name in ("f6", "f7")] == [13, 0]


def test_the_games_are_grouped_with_the_main_two_first(client, db):
    choices = list(client.get("/solver/").context["form"].fields["game"].choices)
    assert [slug for slug, _ in choices[:2]] == ["number-ten", "four-by-ten"]
    assert [len(dict(choices)[name]) for name in ("Klondike", "Spider")] == [2, 3]
    assert sorted(re.findall('<option value="(.+?)"', client.get("/solver/").text)) == sorted(
        VARIANTS
    )


def test_every_example_is_a_deal_of_its_game(client, db):
    for slug, text in client.get("/solver/").context["examples"].items():
        assert parse_board(VARIANTS[slug], text) == deal(VARIANTS[slug], 1)


@pytest.mark.parametrize(
    ("game", "board", "words"),
    [
        ("pyramid", PYRAMID_TEXT, ['aria-label="Row 4, place 2"', "pass 2 of 3"]),
        ("tripeaks", PEAKS, ["Queen of diamonds, face down", "Striped cards"]),
        ("spider-two-suits", SPIDER, ["5 of hearts, face down", "deals-rows"]),
    ],
    ids=["pyramid", "tripeaks", "spider"],
)
def test_the_answer_draws_every_card_that_was_read(client, db, game, board, words):
    drawing = client.get(f"/solver/{game}/", {"board": board}).text.partition("all-cards")[2]
    position = parse_board(VARIANTS[game], board)
    cards = sum(position.tableau, ()) + position.stock[::-1] + position.waste
    assert re.findall('data-card="(..)"', drawing) == list(map(str, cards))
    assert all(each in drawing for each in words)


def test_readings_are_limited(client, db, monkeypatch, time):
    monkeypatch.setattr(views, "READINGS", replace(views.READINGS, per_address=1))
    first, second = (read(client, board=BOARD) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert "1 board read into the editor" in second.json()["error"]


def test_a_daily_board_is_declined_in_the_new_forms_too(client, db):
    position = make_board("four-by-ten").position
    rows = "\n".join(
        " ".join(card.label for card in row) for row in zip(*position.tableau, strict=True)
    )
    for fields in (
        {"board": rows, "deal": "1", "source": "board"},
        {"file": upload(rows.encode())},
    ):
        assert "still being ranked" in ask(client, game="four-by-ten", **fields).text
    assert set(read(client, "four-by-ten", board=rows).json()) == {"text", "piles"}
    assert not Job.objects.exists()
