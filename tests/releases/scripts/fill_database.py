"""Uses a new site as players would, and prints how to get back in. Run in a release."""

import json
import os
from datetime import UTC, datetime, timedelta
from io import StringIO

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.contrib.sessions.models import Session  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.test import Client  # noqa: E402
from django.utils import timezone  # noqa: E402

from accounts.deleting import close_account  # noqa: E402
from accounts.models import Mail, Player, User  # noqa: E402
from accounts.tokens import issue_token  # noqa: E402
from games.coach.models import Mistake, Share  # noqa: E402
from games.daily.days import today  # noqa: E402
from games.daily.models import Board  # noqa: E402
from games.deals.models import Deal, Pool  # noqa: E402
from games.deals.seeds import read_seeds  # noqa: E402
from games.jobs import pulses  # noqa: E402
from games.jobs.leases import unclaimed  # noqa: E402
from games.play.models import Action, Game, PackedActions  # noqa: E402
from games.rules import VARIANTS, legal_moves, parse_line, shuffled  # noqa: E402
from solver.tasks import work  # noqa: E402
from tests.support.coach import PARKING, lucky_win  # noqa: E402

PASSWORD = "a released password"
FAR_OFF = datetime(2100, 1, 1, tzinfo=UTC)
# A month ago, so that every clock has stopped and the daily has closed by the time it is read.
now = datetime.now(UTC).replace(hour=12) - timedelta(days=30)
timezone.datetime = type("Past", (datetime,), {"now": lambda tz=None: now})
settings.ALLOWED_HOSTS.append("testserver")
settings.STORAGES["staticfiles"]["BACKEND"] = "django.core.files.storage.FileSystemStorage"


def post(client, path, data=None, **options):
    global now
    now += timedelta(seconds=2)
    pulses.record(["hints", "pools"])
    answer = client.post(path, data, **options)
    assert answer.status_code < 400, (path, answer.content[:400])
    return answer


def api(client, path, **body):
    return post(client, f"/api/v1/{path}/", body, content_type="application/json")


def start(client, slug, number):
    return Game.objects.get(pk=api(client, "games", game=slug, deal=number).json()["id"])


def at_table(client, game, action, **fields):
    post(client, f"{game.get_absolute_url()}{action}/", {"version": game.version, **fields})
    game.refresh_from_db()


def drag(client, game, move, **fields):
    gesture = {"source": str(move.source), "target": str(move.target), "size": move.size}
    at_table(client, game, "move", **gesture, **fields)


def play(client, game, line):
    for move in line:
        api(client, f"games/{game.pk}/moves", version=game.version, move=str(move))
        game.refresh_from_db()
    return game


def seeded(client, slug, moves=None):
    """A seed's deal, after the first moves of its winning line or all of them."""
    seed = seeds[slug][0]
    return play(client, start(client, slug, seed.number), parse_line(seed.line)[:moves])


def give_up(client, game):
    api(client, f"games/{game.pk}/give-up", version=game.version)
    return game


def review(client, game):
    while api(client, f"games/{game.pk}/review").status_code == 202:
        while unclaimed("pools").exists():
            work("pools")


def sign_up(name):
    client = Client()
    form = {"email": f"{name.lower()}@example.org", "public_name": name, "password1": PASSWORD}
    post(client, "/accounts/signup/", form)
    return client


call_command("migrate", verbosity=0)
call_command("createcachetable", verbosity=0)
seeds = {slug: read_seeds(rules)[:2] for slug, rules in VARIANTS.items()}
for slug in ("number-ten", "four-by-ten"):
    Pool.objects.create(variant=slug, target=2)
    Deal.objects.bulk_create(seeds[slug])
looks = {"autoplay": "on", "theme": "dark", "felt": "wine", "back": "teal"}

# A guest with settings, and a game with a branch and a move to redo.
guest = Client()
branched = start(guest, "number-ten", seeds["number-ten"][0].number)
post(guest, "/settings/table/", looks)
for move in parse_line(seeds["number-ten"][0].line)[:6]:
    drag(guest, branched, move)
for _ in range(3):
    at_table(guest, branched, "undo")
for _ in range(2):
    drag(guest, branched, legal_moves(branched.position)[-1])
at_table(guest, branched, "undo")

# An account with a token, a message and a ranked daily win.
account = sign_up("Ada")
post(account, "/settings/table/", looks | {"send_home_four-by-ten": "off"})
seed = seeds["four-by-ten"][1]
cards = " ".join(map(str, shuffled(seed.number, 1)))
board = Board.objects.create(variant=seed.variant, day=today(), cards=cards, line=seed.line)
post(account, f"{board.get_absolute_url()}start/", {"ranked": 1})
daily = Game.objects.get(origin="daily")
for move in parse_line(seed.line):
    drag(account, daily, move)
assert daily.attempt.won_at

# A game with a hint in it, given up, reviewed and shared.
reviewed = start(account, "four-by-ten", seeds["four-by-ten"][0].number)
at_table(account, reviewed, "hint")
drag(account, reviewed, parse_line(reviewed.hint)[0])
for _ in range(6):
    drag(account, reviewed, legal_moves(reviewed.position)[0])
review(account, give_up(account, reviewed))
post(account, f"{reviewed.get_absolute_url()}replay/played/share/")
post(account, f"/contact/?game={reviewed.pk}", {"text": "Schön & <b>gut</b> ♥", "attach": "on"})

# A second account, with new settings, and finished games of every family that are compacted.
veteran = sign_up("Grace")
post(veteran, "/settings/table/", looks | {"show_score": "on", "live_chance": "on"})
finished = {slug: seeded(veteran, slug) for slug in ("pyramid", "tripeaks", "klondike-three")}
spider = seeded(veteran, "spider-two-suits", 20)
at_table(veteran, spider, "undo")
finished["spider"] = give_up(veteran, play(veteran, spider, legal_moves(spider.position)[-1:]))

# Two of them are rated: one has a proved mistake, and the other an estimated one.
finished["proved"] = give_up(veteran, play(veteran, start(veteran, "four-by-ten", 1), PARKING))
finished["estimated"] = lucky_win(Player.objects.get(user__public_name="Grace"))
for name in ("proved", "estimated"):
    review(veteran, finished[name])
assert {each.proved for each in Mistake.objects.all()} == {True, False}
now += timedelta(seconds=2)
call_command("compact", stdout=StringIO())
assert PackedActions.objects.count() == len(finished) + 2

# One that is not compacted yet, and unfinished ones with scores.
finished["whole"] = give_up(veteran, seeded(veteran, "klondike", 20))
unfinished = {
    slug: seeded(veteran, slug, 20) for slug in ("klondike-three", "tripeaks", "spider-one-suit")
}
assert Action.objects.filter(game=unfinished["tripeaks"]).exclude(tally="").count() == 20

# A game that the table opened with moves of its own, and a restart that Undo takes back.
veteran.get("/four-by-ten/deal/2/")
unfinished["restarted"] = restarted = Game.objects.get(deal=2, opening=1)
drag(veteran, restarted, legal_moves(restarted.position)[-1], key="window-1")
at_table(veteran, restarted, "restart", key="window-2")
at_table(veteran, restarted, "away", window="window", report=1)
assert restarted.before_restart

# Visits, which put these games early in the menu.
for slug in ("pyramid", "spider-four-suits"):
    veteran.get(f"/{slug}/deal/1/")

# A deleted account whose game is still to be erased, and a mail that is still to be sent.
erased = seeded(sign_up("Leaver"), "pyramid", 3)
close_account(User.objects.get(public_name="Leaver"))
Mail.objects.create(
    to="grace@example.org", subject="Schön", body="♥", due_at=now, expires_at=FAR_OFF
)

# A hint that no worker has got to.
waiting = start(guest, "freecell", 617)
assert api(guest, f"games/{waiting.pk}/hint").status_code == 202

Session.objects.update(expire_date=FAR_OFF)
keys = {
    "guest": guest.cookies["sessionid"].value,
    "account": account.cookies["sessionid"].value,
    "login": {"login": "ada@example.org", "password": PASSWORD},
    "token": issue_token(User.objects.get(public_name="Ada"), "bot"),
    "games": {"branched": branched, "waiting": waiting, "daily": daily, "reviewed": reviewed},
    "day": board.day,
    "link": Share.objects.get().get_absolute_url(),
    "veteran": veteran.cookies["sessionid"].value,
    "finished": {name: game.pk for name, game in finished.items()},
    "unfinished": {name: game.pk for name, game in unfinished.items()},
    "erased": erased.pk,
}
keys["games"] = {name: game.pk for name, game in keys["games"].items()}
print(json.dumps(keys, default=str))
