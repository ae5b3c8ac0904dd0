from django.apps import AppConfig

from games.play.slots import SLOTS


class PuzzlesConfig(AppConfig):
    name = "games.puzzles"

    def ready(self) -> None:
        SLOTS["variant_links"].append("puzzles/_lesson_link.html")
        SLOTS["summary_links"].append("puzzles/_learn_button.html")
        SLOTS["review_links"].append("puzzles/_exercises_link.html")
