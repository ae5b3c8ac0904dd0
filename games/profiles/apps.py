from django.apps import AppConfig

from games.play.slots import SLOTS


class ProfilesConfig(AppConfig):
    name = "games.profiles"

    def ready(self) -> None:
        SLOTS["win_notes"].append("profiles/_feats.html")
