from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class PlayConfig(AppConfig):
    name = "games.play"

    def ready(self) -> None:
        autodiscover_modules("modes")
