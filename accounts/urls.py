from django.urls import path, re_path

from . import confirming, email_views, invitations, unsent, views, welcoming

app_name = "accounts"
urlpatterns = [
    path("", views.profile, name="profile"),
    path("tokens/", views.new_token, name="new-token"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke-token"),
    path("tokens/old/", views.old_tokens, name="old-tokens"),
    path("export/", views.export, name="export"),
    path("delete/", views.delete, name="delete"),
    path("invitation/<slug:token>/", invitations.follow, name="invitation"),
    path("welcome/<str:key>/", welcoming.welcome, name="welcome"),
    path("unsent/", unsent.after_login, name="unsent"),
    path("mail/<uuid:mail_id>/", email_views.mail_progress, name="mail"),
    # These take the place of django-allauth's pages, whose names still lead here.
    path("email/", email_views.ChangeEmailView.as_view(), name="email"),
    path("confirm-email/", confirming.check_your_mail),
    re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", email_views.FollowLinkView.as_view()),
]
