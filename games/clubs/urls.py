from django.urls import include, path

from . import views

_of_club = [
    path("", views.club_page, name="club"),
    path("<day:day>/", views.club_page, name="day"),
    path("members/", views.members_page, name="members"),
    path("members/<int:number>/remove/", views.remove, name="remove"),
    path("members/<int:number>/hand-over/", views.hand_over, name="hand-over"),
    path("renew/", views.renew, name="renew"),
    path("leave/", views.leave, name="leave"),
    path("close/", views.dissolve, name="dissolve"),
]

app_name = "clubs"
urlpatterns = [
    path("clubs/", views.index, name="index"),
    path("clubs/join/<slug:token>/", views.invitation, name="invitation"),
    path("clubs/<slug:key>/", include(_of_club)),
]
