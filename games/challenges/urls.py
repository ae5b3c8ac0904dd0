from django.urls import include, path

from .views import games, making, page

_of_challenge = [
    path("", page.page, name="challenge"),
    path("changes/", page.changes, name="changes"),
    path("play/", page.play, name="play"),
    path("start/", page.start_race, name="start"),
    path("rematch/", page.rematch, name="rematch"),
    path("players/<int:number>/", games.watch, name="watch"),
    path("players/<int:number>/chances/<int:parting>/", games.chances, name="chances"),
    path("players/<int:number>/leave/", page.free_seat, name="free-seat"),
]

app_name = "challenges"
urlpatterns = [
    path("games/<uuid:game_id>/rivals/", games.rivals, name="rivals"),
    path("games/<uuid:game_id>/results/", games.to_results, name="to-results"),
    path("games/<uuid:game_id>/challenge/", making.from_a_game, name="from-a-game"),
    path("challenges/", making.index, name="index"),
    path("challenges/<slug:token>/", include(_of_challenge)),
]
