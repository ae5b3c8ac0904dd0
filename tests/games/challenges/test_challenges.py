"""Making a challenge, playing it once, and its table."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from accounts.deleting import delete_account
from accounts.export import export_json
from accounts.models import Player
from games.challenges import making
from games.challenges.models import MOST_PLAYERS, Challenge, Entry, Stage
from games.challenges.progress import cards_home, cards_in_all
from games.challenges.standings import entries_of, standings
from games.deals.seeds import read_seeds
from games.play import actions, hints
from games.play.errors import ConsentNeededError
from games.play.models import Game
from games.rules import VARIANTS, deal, format_board, parse_line, replay
from tests.support.accounts import log_in, sign_up
from tests.support.challenges import at, begin, follow, give_up, make_challenge, member
from tests.support.coach import play
from tests.support.games import make_game, make_user, run_jobs, sit_down
from tests.support.play import now

pytestmark = pytest.mark.usefixtures("workers")


def table(challenge):
    challenge.refresh_from_db()
    return [(e.shown_name, rank) for e, rank in standings(challenge, entries_of(challenge))]


def test_a_guest_makes_one_with_a_name_and_a_worker_proves_a_board_of_the_grade(client):
    form = {"game": "freecell", "grade": "medium", "form_key": "once"}
    assert "This field is required" in client.post("/challenges/", form).text
    urls = {client.post("/challenges/", form | {"name": " Gran "}).url for _ in range(2)}
    challenge = Challenge.objects.get()
    assert urls == {challenge.get_absolute_url()}
    assert "proving a winnable board" in client.get(*urls).text
    assert "not ready" in client.post(at("play", challenge), follow=True).text
    run_jobs()
    challenge.refresh_from_db()
    assert (challenge.grade, challenge.deal) == ("medium", None)
    assert replay(challenge.position, parse_line(challenge.line)).won
    page = Client().get(*urls).text
    assert "<bdi>Gran</bdi> challenges you" in page
    assert "data:image/svg+xml" in page
    assert "data-card" not in page


def test_a_finished_game_is_the_result_to_beat_and_its_maker_hears_of_the_answer(client, guest):
    seed = read_seeds(VARIANTS["freecell"])[0]
    game = make_game(guest, "freecell", number=seed.number)
    making_page = reverse("challenges:from-a-game", args=[game.pk])
    assert client.post(making_page, {"name": "Gran"}).status_code == 400
    play(game, seed.line)
    assert making_page in client.get(game.get_absolute_url()).text
    [url] = {client.post(making_page, {"name": "Gran"}).url for _ in range(2)}
    challenge, friend = Challenge.objects.get(), Client()
    page = friend.get(url).text
    assert f"deal {seed.number}, so its cards can be looked up" in page
    assert f"{game.move_count} moves" in page.partition("The result to beat")[2]

    assert "has that name" in friend.post(at("play", challenge), {"name": "GRAN"}).text
    [played] = {friend.post(at("play", challenge), {"name": "Tom"}).url for _ in range(2)}
    theirs = Game.objects.exclude(pk=game.pk).get()
    assert (played, theirs.start) == (theirs.get_absolute_url(), game.start)
    assert "Your friends have played" not in client.get("/").text
    give_up(theirs)
    assert friend.post(at("play", challenge)).url == played
    assert "<bdi>Tom</bdi>" in client.get("/").text
    client.get(url)
    assert "Your friends have played" not in client.get("/").text


def test_wins_go_by_time_and_the_rest_by_cards_home_with_help_last_among_each(guest, time):
    challenge = make_challenge(guest, "Idle")
    names = ["Helped", "Quick", "Slow", "Far", "Near", "Unfinished"]
    games = {name: begin(challenge, Player.objects.create(), name) for name in names}
    with pytest.raises(ConsentNeededError):
        hints.ask(games["Helped"])
    hints.ask(games["Helped"], agreed=True)
    for name in names[:3]:
        time.passes(minutes=2)
        follow(games[name], challenge)
    far = follow(games["Far"], challenge, 70)
    # Going back takes away no card that has been home.
    actions.restart(far, now(far))
    give_up(far)
    give_up(follow(games["Near"], challenge, 10))
    follow(games["Unfinished"], challenge, 50)
    ranked = [("Quick", 1), ("Slow", 2), ("Helped", 3), ("Far", 4)]
    assert table(challenge) == [*ranked, ("Near", 5), ("Unfinished", None), ("Idle", None)]
    assert Entry.objects.get(name="Quick").clock_ms == 4 * 60_000

    time.passes(days=7)
    follow(games["Unfinished"], challenge)
    assert table(challenge) == [*ranked, ("Unfinished", 5), ("Near", 6), ("Idle", None)]
    late = Client().post(at("play", challenge), {"name": "Late"}, follow=True)
    assert "This challenge has closed" in late.text


def test_play_through_the_api_is_assisted(client, guest):
    challenge = make_challenge(guest)
    move = {"version": 0, "move": challenge.line.split()[0]}
    path = f"/api/v1/games/{begin(challenge, guest).pk}/moves/"
    assert client.post(path, move, content_type="application/json").status_code == 200
    assert Entry.objects.get().assisted


def test_a_secret_board_is_sealed_until_it_closes(client, guest, time):
    challenge = make_challenge(guest)
    game = begin(challenge, guest)
    page = game.get_absolute_url()
    assert client.post(f"{page}pause/", {"version": 0}).status_code == 400
    give_up(follow(game, challenge, 5))
    board = {"board": format_board(challenge.position)}

    def answers():
        asked = [f"{page}review/", f"{page}analysis/", f"{page}challenge/"]
        found = [client.get(path).status_code for path in asked]
        return [*found, client.post(f"{page}replay/played/share/").status_code]

    assert answers() == [403] * 4
    assert "secret board of a challenge" in Client().get("/solver/four-by-ten/", board).text
    time.passes(days=7)
    assert answers() == [200, 200, 200, 302]
    assert "secret board" not in Client().get("/solver/four-by-ten/", board).text


def test_the_others_show_at_my_own_time_as_ghosts_or_live_and_with_no_card(client, guest, time):
    challenge = make_challenge(guest)
    ghost = begin(challenge, Player.objects.create(), "Ghost")
    for moves in (30, 60, None):
        time.passes(minutes=1)
        ghost = follow(ghost, challenge, moves)
    time.passes(hours=1)
    mine, live = begin(challenge, guest), begin(challenge, make_user("Live").player)
    time.passes(seconds=70)
    live = follow(live, challenge, 40)
    answer = client.get(f"{mine.get_absolute_url()}rivals/").json()
    then = replay(challenge.position, parse_line(challenge.line)[:30])
    assert answer == {
        "clock_ms": 70_000,
        "is_lively": True,
        "rivals": [
            {
                "name": "Ghost",
                "is_live": False,
                "trail": [[60_000, cards_home(then)]],
                "end": "won",
                "ends_ms": 180_000,
            },
            {
                "name": "Live",
                "is_live": True,
                "trail": [[70_000, cards_home(live.position)]],
                "end": "",
                "ends_ms": 70_000,
            },
        ],
    }


@pytest.mark.parametrize("slug", ["number-ten", "spider-one-suit", "pyramid", "tripeaks"])
def test_every_family_counts_from_none_to_all(slug):
    rules = VARIANTS[slug]
    seed = read_seeds(rules)[0]
    start = deal(rules, seed.number)
    assert cards_home(start) == 0
    assert cards_home(replay(start, parse_line(seed.line))) == cards_in_all(rules)


def test_afterwards_we_watch_each_other_and_see_where_our_lines_parted(client, guest):
    challenge = make_challenge(guest)
    theirs = follow(begin(challenge, Player.objects.create(), "Tom"), challenge)
    watch = [challenge, theirs.entries.get().pk]
    mine = follow(begin(challenge, guest), challenge, 2)
    assert "once yours is over" in client.get(at("watch", *watch), follow=True).text
    assert "once yours is over" in Client().get(at("chances", *watch, 0)).text
    next_move = parse_line(challenge.line)[2]
    source = next(pile for pile in ("t1", "t2") if pile != str(next_move.source))
    give_up(play(mine, f"{source}-c10"))
    page = client.get(at("watch", *watch))
    [parting] = page.context["comparison"].partings
    assert (parting.after_moves, parting.theirs.move) == (2, next_move)
    assert challenge.line in page.text
    assert "working out" in client.get(at("chances", *watch, 0)).text
    run_jobs()
    chances = client.get(at("chances", *watch, 0)).context["chances"]
    assert None not in chances
    assert chances[1].figure == "Winnable"


def test_it_holds_fifty_players(guest):
    challenge = make_challenge(guest)
    others = Player.objects.bulk_create(Player() for _ in range(MOST_PLAYERS - 1))
    Entry.objects.bulk_create(Entry(challenge=challenge, player=each) for each in others)
    late = Client().post(at("play", challenge), {"name": "Late"}, follow=True)
    assert "full: 50 players" in late.text


def test_a_guest_keeps_their_results_and_the_export_has_them(client, guest):
    challenge = make_challenge(guest, "Gran")
    give_up(follow(begin(challenge, guest), challenge, 30))
    sign_up(client)
    assert table(challenge) == [("Ada", 1)]
    player = Player.objects.get()
    data = json.loads("".join(export_json(player.user, player)))
    [entry] = data["challenges"]
    assert (entry["is_maker"], entry["stage"], data["games"][0]["start"]) == (True, "gave_up", None)


def test_playing_as_a_guest_and_logging_in_gives_no_second_attempt(client, guest, time):
    account = make_user().player
    challenge = make_challenge(account, "")
    give_up(begin(challenge, account))
    time.passes(minutes=1)
    second = begin(challenge, guest)
    log_in(client, "Ada@example.org")
    assert "You won" in client.get(follow(second, challenge).get_absolute_url()).text
    assert [each.stage for each in challenge.entries.all()] == [Stage.GAVE_UP]


def test_logging_in_on_a_shared_device_leaves_a_guests_result_in_the_table(client, guest):
    account = make_user().player
    challenge = make_challenge(account, "")
    give_up(begin(challenge, account))
    follow(begin(challenge, guest, "Dad"), challenge)
    log_in(client, "Ada@example.org")
    assert table(challenge) == [("Dad", 1), ("Ada", 2)]


def test_a_secret_board_is_declined_as_a_sister_game_too(client, guest):
    challenge = make_challenge(guest, slug="klondike-three")
    begin(challenge, guest)
    page = Client().get("/solver/klondike/", {"board": format_board(challenge.position)})
    assert "secret board of a challenge" in page.text


def test_giving_up_leads_to_the_results_but_not_from_an_older_page(client, guest):
    challenge = make_challenge(guest)
    game = follow(begin(challenge, guest), challenge, 1)
    address = f"{game.get_absolute_url()}results/"
    assert client.post(address, {"version": 0}).url == game.get_absolute_url()
    assert challenge.entries.get().stage == Stage.PLAYING
    for _ in range(2):
        assert client.post(address, {"version": 1}).url == challenge.get_absolute_url()
    assert challenge.entries.get().stage == Stage.GAVE_UP


def test_the_makers_deletion_leaves_the_others_table_and_rematch(client):
    maker, friend = member("Maker"), sit_down(client)
    challenge = make_challenge(maker.player, "")
    follow(begin(challenge, maker.player), challenge)
    follow(begin(challenge, friend, "Tom"), challenge)
    delete_account(maker.player.user)
    assert table(challenge) == [("Tom", 1)]
    assert "Maker" not in client.get(challenge.get_absolute_url()).text
    assert client.post(at("rematch", challenge)).url != challenge.get_absolute_url()


def test_staff_hide_a_guests_name_everywhere(client, guest):
    challenge = make_challenge(guest, "Rude")
    give_up(begin(challenge, guest))
    other = member("Other")
    rivals = f"{begin(challenge, other.player).get_absolute_url()}rivals/"
    staff = Client()
    staff.force_login(make_user("Staff", is_staff=True, is_superuser=True))
    chosen = {"action": "hide_names", "_selected_action": [guest.entries.get().pk]}
    staff.post(reverse("admin:challenges_entry_changelist"), chosen)
    again = client.post(at("rematch", challenge)).url
    for path in (challenge.get_absolute_url(), rivals, again):
        assert "Rude" not in other.get(path).text
        assert "(name hidden)" in other.get(path).text


def test_a_game_whose_challenge_has_closed_can_be_sent_again(guest, time):
    game = give_up(play(make_game(guest), "s-w"))
    first = making.from_a_game(game, "Gran")
    time.passes(days=8)
    assert making.from_a_game(game, "Gran").closes_at == first.closes_at + timedelta(days=8)
