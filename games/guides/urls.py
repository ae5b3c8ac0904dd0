from django.contrib.sitemaps.views import sitemap
from django.urls import path

from . import addresses, metadata, views

app_name = "guides"
urlpatterns = [
    path("", views.home, name="home"),
    path("help/", views.how_to_play, name="help"),
    path("rules/", views.index, name="index"),
    path("<game:rules>/rules/", views.rules_page, name="rules"),
    path(
        "sitemap.xml",
        sitemap,
        {"sitemaps": {"pages": addresses.PagesInEveryLanguage}},
        name="sitemap",
    ),
    path("robots.txt", metadata.robots, name="robots"),
    path("manifest.webmanifest", metadata.manifest, name="manifest"),
    path("favicon.ico", metadata.favicon),
]
