from django.urls import path

from . import views

app_name = "profiles"
urlpatterns = [
    path("profile/", views.own, name="own"),
    path("players/<int:number>/", views.profile, name="profile"),
]
