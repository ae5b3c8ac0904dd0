import pytest
from playwright.sync_api import expect

from games.challenges.models import Challenge
from games.clubs.models import Club
from games.rules import FOUNDATION, parse_line
from tests.browser.pages import check, sign_up, submit
from tests.browser.table import PHONE
from tests.support.challenges import follow, give_board

pytestmark = pytest.mark.browser


def test_three_players_race_through_a_reload_and_a_lost_connection(new_table, live_server, workers):
    ann, bob, cat = new_table(), new_table(**PHONE), new_table()
    ann.page.goto(f"{live_server.url}/challenges/")
    check(ann.page, "Play with friends")
    ann.page.get_by_label("Game", exact=True).select_option("freecell")
    submit(ann.page, "Open a lobby", {"Your name": "Ann"})
    race = give_board(Challenge.objects.get())
    link = ann.page.get_by_label("The link", exact=True).input_value()
    for name, table in [("Bob", bob), ("Cat", cat)]:
        table.page.goto(link)
        submit(table.page, "Join the race", {"Your name": name})
    check(bob.page, "FreeCell race")
    expect(ann.page.get_by_role("heading", name="In the lobby: 3 of 8")).to_be_visible()
    cat.page.context.set_offline(True)
    submit(ann.page, "Start the race")
    ann.page.reload()
    ann.ready(), bob.ready()
    expect(cat.page.locator("#trouble")).to_be_visible()
    cat.page.context.set_offline(False)
    submit(cat.page, "Play")
    cat.ready()

    def rival(table, name):
        return table.page.locator("#rivals li", has_text=name)

    line = parse_line(race.line)
    first_home = next(at for at, move in enumerate(line) if move.target.kind == FOUNDATION)
    games = {each.name: each.game for each in race.entries.all()}
    follow(games["Ann"], race, first_home)
    ann.page.reload()
    ann.ready().click(ann.piles()[str(line[first_home].source)].split()[-1])
    ann.game = games["Ann"]
    home = str(sum(ann.stored().position.foundations))
    expect(rival(bob, "Ann").locator("b")).to_have_text(home)
    expect(rival(ann, "Cat")).to_contain_text("live")
    check(bob.page, "FreeCell")

    follow(games["Bob"], race)
    expect(rival(cat, "Bob")).to_be_visible()
    ann.page.get_by_role("button", name="Give up").click()
    ann.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(ann.page.locator("#players")).to_contain_text("Won in")
    bob.page.reload()
    expect(bob.notice).to_contain_text("Your place so far: 1 of 2")
    bob.page.locator(".won").get_by_role("button", name="Results").click()
    check(bob.page, "FreeCell race")
    bob.page.get_by_role("link", name="Compare").click()
    check(bob.page, "Ann's game")
    ann.page.reload()
    submit(ann.page, "Rematch")
    bob.page.goto(link)
    submit(bob.page, "Join the rematch")
    expect(ann.page.get_by_role("heading", name="In the lobby: 2 of 8")).to_be_visible()


def test_a_club_is_made_and_joined_by_its_link(new_page, live_server):
    ann, bob = new_page(**PHONE), new_page()
    ann.goto(f"{live_server.url}/accounts/signup/?next=/clubs/")
    sign_up(ann, "Ann")
    check(ann, "Play with friends")
    submit(ann, "Make the club", {"Club's name": "The Smiths"})
    check(ann, "The Smiths")
    ann.get_by_role("link", name="Invite the others").click()
    bob.goto(ann.get_by_label("The link", exact=True).input_value())
    bob.get_by_role("link", name="Sign up").click()
    sign_up(bob, "Bob")
    check(bob, "The Smiths")
    submit(bob, "Join the club")
    ann.reload()
    check(ann, "The Smiths")
    ann.get_by_role("link", name="Remove").click()
    check(ann, "Remove Bob?")
    submit(ann, "Remove")
    assert Club.objects.get().memberships.count() == 1
    ann.goto(f"{live_server.url}/profile/")
    check(ann, "Ann")
