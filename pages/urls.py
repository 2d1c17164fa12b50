from django.urls import path

import games.converters  # noqa: F401 - importing registers them
from pages.views import archive, cards, home, manifest, review, rooms, session

urlpatterns = [
    path("", home.home, name="home"),
    path("archive", archive.archive, name="archive"),
    path("g/<id:game_id>/review", review.review, name="review"),
    path("join", rooms.join, name="join"),
    path("rooms", rooms.create, name="create-room"),
    path("card", cards.type_card, name="type-card"),
    path("c/<str:code>", cards.card, name="card"),
    path("api/session", session.session, name="session"),
    path("api/player", session.whoami, name="whoami"),
    path("api/today", home.today, name="api-today"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("favicon.ico", manifest.favicon, name="favicon"),
]
