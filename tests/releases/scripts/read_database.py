"""Comes back with the keys that fill_database.py printed, and prints what its players get."""

import json
import os
import re
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.core import mail  # noqa: E402
from django.test import Client  # noqa: E402

from accounts.sending import send_due  # noqa: E402
from games.jobs.leases import unclaimed  # noqa: E402
from games.play.models import Game  # noqa: E402
from solitaire.metrics import exposition  # noqa: E402
from solitaire.tasks import erase_deleted  # noqa: E402
from solver.tasks import work  # noqa: E402

settings.ALLOWED_HOSTS.append("testserver")
settings.STORAGES["staticfiles"]["BACKEND"] = "django.core.files.storage.FileSystemStorage"
settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
keys = json.load(sys.stdin)
games = keys["games"]
SENTENCES = {"purpose", "why"}
guest, account, newcomer = Client(), Client(), Client()
guest.cookies["sessionid"], account.cookies["sessionid"] = keys["guest"], keys["account"]
bot = Client(headers={"Authorization": f"Bearer {keys['token']}"})


def get(client, path):
    answer = client.get(path)
    assert answer.status_code == 200, (path, answer.status_code)
    return answer.getvalue().decode()


def api(client, path):
    return json.loads(get(client, f"/api/v1/{path}/"))


def post(client, game, action, **body):
    path = f"/api/v1/games/{games.get(game, game)}/{action}/"
    answer = client.post(path, body, content_type="application/json")
    assert answer.status_code == 200, (path, answer.content)
    return answer.json()


def replay_script(client, path):
    return json.loads(re.search(r'id="replay-script"[^>]*>(.*?)</script>', get(client, path))[1])


def replayed(client, path):
    found = replay_script(client, path)
    if "changes" in found:
        found["turned"] = list(map(turned_up, found["moves"].split(), found["changes"]))
    return {name: found[name] for name in ("moves", "turned", "won")}


def turned_up(move, changes):
    """The first release named only the card that each move turned up."""
    _, added = changes["w" if move == "s-w" else move.split("-")[0]]
    return "".join(added)


def without(names, found):
    """Leaves out what may differ: the time, and sentences."""
    if isinstance(found, list):
        return [without(names, each) for each in found]
    if not isinstance(found, dict):
        return found
    return {name: without(names, value) for name, value in found.items() if name not in names}


def history_of_boards():
    """Redo once, then undo to the deal, which reads every position of that branch."""
    version, boards = api(guest, f"games/{games['branched']}")["version"], []
    for step, action in enumerate(["redo", *["undo"] * 5]):
        boards.append(post(guest, "branched", action, version=version + step)["piles"])
    return boards


def waiting_hint():
    assert unclaimed("hints").exists()
    work("hints")
    return post(guest, "waiting", "hint")["verdict"]


def export(client):
    return without({"exported_at", *SENTENCES}, json.loads(get(client, "/accounts/export/")))


def statistics(client):
    return without({"name"}, api(client, "statistics"))


def finished_game(client, game):
    get(client, f"/games/{game}/")
    script = replay_script(client, f"/games/{game}/replay/")
    return api(client, f"games/{game}") | {"replay": [script["moves"], script["won"]]}


def unfinished_game(client, game):
    """As it was left, and after an Undo and a move, which both read the stored score."""
    left = api(client, f"games/{game}")
    undone = post(client, game, "undo", version=left["version"])
    moved = post(client, game, "moves", version=undone["version"], move=min(undone["legal"]))
    return [left, *without({"clock_ms"}, [undone, moved])]


def of_the_veteran():
    """What 8dda4c1 is the first to store."""
    veteran, finished = Client(), keys["finished"]
    veteran.cookies["sessionid"] = keys["veteran"]
    rated = [finished["proved"], finished["estimated"]]
    found = {
        "export": export(veteran),
        "statistics": statistics(veteran),
        "recent games": Game.objects.get(pk=rated[0]).player.recent_games.split(),
        "finished": {name: finished_game(veteran, game) for name, game in finished.items()},
        "reviews": [without(SENTENCES, post(veteran, game, "review")) for game in rated],
        "unfinished": {
            name: unfinished_game(veteran, game) for name, game in keys["unfinished"].items()
        },
    }
    for page in ["/history/", "/stats/", *(f"/games/{game}/review/" for game in rated)]:
        get(veteran, page)
    return found


def work_left_waiting():
    """The games of a deleted account, before a worker's turn and after it, and the mail sent."""
    erased = Game.objects.filter(pk=keys["erased"])
    before = erased.count()
    erase_deleted()
    send_due()
    return [before, erased.count(), [[*each.to, each.subject, each.body] for each in mail.outbox]]


found = {
    "export": export(account),
    "guest's settings": re.findall(r'data-(?:theme|felt|back)="(\w+)"', get(guest, "/"))[:3],
    "guest's game": api(guest, f"games/{games['branched']}"),
    "guest's replay": replayed(guest, f"/games/{games['branched']}/replay/"),
    "guest's statistics": statistics(guest),
    "account's statistics": statistics(account),
    "daily game by token": api(bot, f"games/{games['daily']}"),
    "daily replay": replayed(account, f"/games/{games['daily']}/replay/"),
    "daily solution": replayed(newcomer, f"/four-by-ten/daily/{keys['day']}/solution/"),
    "leaderboard": api(account, f"daily/four-by-ten/{keys['day']}/leaderboard"),
    "review": without(SENTENCES, post(account, "reviewed", "review")),
    "shared link": replayed(newcomer, keys["link"]),
    "boards": history_of_boards(),
    "waiting hint": waiting_hint(),
    "metrics": dict(re.findall(r"# TYPE (solitaire_\w+) (\w+)", exposition().decode())),
}
for client, names in [(guest, ["branched", "waiting"]), (account, ["daily", "reviewed"])]:
    for page in ["/history/", "/stats/", "/daily/", *(f"/games/{games[name]}/" for name in names)]:
        get(client, page)
get(account, f"/games/{games['reviewed']}/review/")
get(account, f"/four-by-ten/daily/{keys['day']}/")
newcomer.post("/accounts/login/", keys["login"])
found["game after logging in"] = api(newcomer, f"games/{games['reviewed']}")
if "veteran" in keys:
    found |= {"veteran": of_the_veteran(), "work left waiting": work_left_waiting()}
print(json.dumps(found))
