from django.urls import include, path

from .views import pages, table

_of_game = [
    path("give-up/", table.give_up, name="give-up"),
    path("result/", table.result, name="result"),
    path("solution/", table.solution, name="solution"),
    path("analysis/", table.analysis, name="analysis"),
    path("again/", table.again, name="again"),
    path("next/", table.go_on, name="go-on"),
    path("put-away/", table.put_away, name="put-away"),
]

app_name = "puzzles"
urlpatterns = [
    path("games/<uuid:game_id>/puzzle/", include(_of_game)),
    path("puzzles/", pages.index, name="index"),
    path("puzzles/next/", pages.start_next, name="next"),
    path("puzzles/<int:number>/", pages.puzzle, name="puzzle"),
    path("puzzles/<int:number>/start/", pages.start, name="start"),
    path("puzzles/exercises/next/", pages.start_exercise, name="exercise"),
    path("puzzles/learn/<game:rules>/", pages.course, name="course"),
    path("puzzles/lessons/<slug:key>/start/", pages.start_lesson, name="lesson"),
]
