from django.apps import AppConfig

from games.play.slots import SLOTS


class FeedbackConfig(AppConfig):
    name = "games.feedback"

    def ready(self) -> None:
        SLOTS["site_links"].append("feedback/_link.html")
