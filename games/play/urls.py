from django.urls import include, path

from .views import actions, offline, pages, settings

# The script finds these by adding their names to the game's address.
_of_game = [
    path("move/", actions.move, name="move"),
    path("undo/", actions.undo, name="undo"),
    path("redo/", actions.redo, name="redo"),
    path("restart/", actions.restart, name="restart"),
    path("finish/", actions.finish, name="finish"),
    path("hint/", actions.hint, name="hint"),
    path("pause/", actions.pause, name="pause"),
    path("resume/", actions.resume, name="resume"),
    path("present/", actions.present, name="present"),
    path("away/", actions.away, name="away"),
    path("new-deal/", pages.new_deal, name="new-deal"),
    path("deal-again/", pages.deal_again, name="deal-again"),
    path("", pages.game, name="game"),
]

app_name = "play"
urlpatterns = [
    path("games/<uuid:game_id>/", include(_of_game)),
    path("settings/", settings.page, name="settings"),
    path("settings/table/", settings.save_settings, name="save-settings"),
    path("settings/dealing/", settings.save_dealing, name="save-dealing"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("<game:rules>/", pages.table, name="table"),
    path("<game:rules>/deal/<str:number>/", pages.deal, name="deal"),
]
