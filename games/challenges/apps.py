from django.apps import AppConfig

from games.play.slots import SLOTS


class ChallengesConfig(AppConfig):
    name = "games.challenges"

    def ready(self) -> None:
        SLOTS["notice_links"].insert(0, "challenges/_notice_links.html")
        SLOTS["history_links"].append("challenges/_history_link.html")
