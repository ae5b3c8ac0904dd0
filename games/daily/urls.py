from django.urls import path

from . import views

app_name = "daily"
urlpatterns = [
    path("daily/", views.index, name="index"),
    path("<game:rules>/daily/", views.todays_board, name="today"),
    path("<game:rules>/daily/<day:day>/", views.board_of_day, name="day"),
    path("<game:rules>/daily/<day:day>/start/", views.start, name="start"),
    path("<game:rules>/daily/<day:day>/solution/", views.solution, name="solution"),
]
