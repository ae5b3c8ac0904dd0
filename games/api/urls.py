from django.urls import include, path, re_path

from . import analysis, catalogue, daily, play, puzzles, reference, review, statistics
from .errors import no_such_call

v1 = [
    path("variants/", catalogue.variants),
    path("games/", play.start),
    path("games/<uuid:game_id>/", play.show),
    path("games/<uuid:game_id>/moves/", play.move, name="api-move"),
    path("games/<uuid:game_id>/undo/", play.undo),
    path("games/<uuid:game_id>/redo/", play.redo),
    path("games/<uuid:game_id>/restart/", play.restart),
    path("games/<uuid:game_id>/hint/", play.hint),
    path("games/<uuid:game_id>/give-up/", play.give_up),
    path("games/<uuid:game_id>/review/", review.review),
    path("games/<uuid:game_id>/review/tries/", review.judge_try),
    path("games/<uuid:game_id>/analysis/", analysis.of_game),
    path("analysis/", analysis.of_board),
    path("daily/<game:rules>/", daily.todays_board),
    path("daily/<game:rules>/<day:day>/start/", daily.start),
    path("daily/<game:rules>/<day:day>/leaderboard/", daily.ranking),
    path("games/<uuid:game_id>/puzzle/", puzzles.show),
    path("puzzles/", puzzles.overview),
    path("puzzles/next/", puzzles.start_next),
    path("puzzles/<int:number>/start/", puzzles.start),
    path("puzzles/exercises/next/", puzzles.start_exercise),
    path("puzzles/lessons/<slug:key>/start/", puzzles.start_lesson),
    path("statistics/", statistics.mine),
    re_path("", no_such_call),
]

urlpatterns = [
    path("v1/", include(v1)),
    path("schema/", reference.schema, name="api-schema"),
    path("docs/", reference.page, name="api-docs"),
]
