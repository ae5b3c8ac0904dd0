from django.apps import AppConfig

from games.play.slots import SLOTS


class CoachConfig(AppConfig):
    name = "games.coach"

    def ready(self) -> None:
        SLOTS["status"].append("coach/_status.html")
        SLOTS["game_links"].append("coach/_links.html")
        SLOTS["notice_links"].append("coach/_review_link.html")
