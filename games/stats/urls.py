from django.urls import path

from . import views

app_name = "stats"
urlpatterns = [
    path("stats/", views.overview, name="overview"),
    path("stats/habits/", views.habits_so_far, name="habits"),
    path("stats/habits/review/", views.review_recent, name="review-recent"),
    path("history/", views.history, name="history"),
]
