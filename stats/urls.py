from django.urls import path

import games.converters  # noqa: F401 - importing registers them
from stats.views import debrief, game_stats, leaderboards, statistics

urlpatterns = [
    path("stats", statistics.statistics, name="stats"),
    path("stats/<mode:mode>", statistics.statistics, name="stats"),
    path("boards", leaderboards.leaderboards, name="boards"),
    path("boards/<mode:mode>", leaderboards.leaderboards, name="boards"),
    path("r/<str:code>/debrief/<int:number>", debrief.debrief, name="debrief"),
    path("api/games/<id:game_id>/summary", game_stats.game_stats, name="game-stats"),
]
