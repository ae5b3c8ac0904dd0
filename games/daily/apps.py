from django.apps import AppConfig

from games.play.slots import SLOTS


class DailyConfig(AppConfig):
    name = "games.daily"

    def ready(self) -> None:
        SLOTS["variant_links"].append("daily/_link.html")
