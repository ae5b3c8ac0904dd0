from django.apps import AppConfig


class DealsConfig(AppConfig):
    name = "games.deals"
    verbose_name = "Pools"
