from django.urls import path

import games.converters  # noqa: F401 - importing registers them
from games import views

urlpatterns = [
    path("play/<mode:mode>", views.daily, name="today"),
    path("play/<mode:mode>/<day:day>", views.daily, name="daily"),
    path("practice/<mode:mode>", views.practice, name="practice"),
    path("g/<id:game_id>", views.game, name="game"),
    path("how-to-play/<slug:slug>", views.how_to_play, name="help"),
    path("api/guides/<slug:slug>", views.guide, name="guide"),
]
