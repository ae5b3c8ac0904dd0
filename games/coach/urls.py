from django.urls import include, path

from .views import analysis, live, replay, review, solver

_of_game = [
    path("status/", live.status, name="status"),
    path("rewind/", live.rewind, name="rewind"),
    path("review/", review.page, name="review"),
    path("review/give-up/", review.give_up, name="give-up"),
    path("review/try-again/", review.try_again, name="try-again"),
    path("review/tries/", review.judge_try, name="judge-try"),
    path("analysis/", analysis.of_game, name="analysis"),
    path("take-help/", replay.agree, name="agree"),
    path("replay/", replay.own, name="replay"),
    path("replay/<slug:subject>/", replay.own, name="replay"),
    path("replay/<slug:subject>/share/", replay.share, name="share"),
    path("replay/<slug:subject>/unshare/", replay.unshare, name="unshare"),
]

app_name = "coach"
urlpatterns = [
    path("games/<uuid:game_id>/", include(_of_game)),
    path("replays/<slug:token>/", replay.shared, name="shared"),
    path("solver/", solver.page, name="solver"),
    path("solver/<game:rules>/", solver.solved, name="solved"),
    path("solver/<game:rules>/analysis/", analysis.of_board, name="board-analysis"),
    path("solver/<game:rules>/read/", solver.read, name="read-board"),
]
