from django.conf import settings
from django.contrib import admin
from django.urls import include, path, register_converter
from django.views.decorators.cache import cache_control
from django.views.generic import RedirectView
from django.views.i18n import JavaScriptCatalog

from accounts import views as accounts
from games.converters import DayConverter, IdConverter, ModeConverter
from moderation import views as moderation
from pages import archive, boards, home, install, play, review, statistics, summary
from pages.account.entering import LoginView, logout
from pages.account.first_admin import first_admin
from stats.views.debrief import debrief

register_converter(DayConverter, "day")
register_converter(IdConverter, "id")
register_converter(ModeConverter, "mode")


_catalog = cache_control(private=True, max_age=365 * 24 * 60 * 60, immutable=True)(
    JavaScriptCatalog.as_view(packages=["pages"])
)

urlpatterns = [
    path("", home.home, name="home"),
    path("play/<mode:mode>", play.daily, name="today"),
    path("play/<mode:mode>/<day:day>", play.daily, name="daily"),
    path("practice/<mode:mode>", play.practice, name="practice"),
    path("g/<id:game_id>", play.game, name="game"),
    path("g/<id:game_id>/review", review.review, name="review"),
    path("how-to-play/<slug:slug>", play.how_to_play, name="help"),
    path("archive", archive.archive, name="archive"),
    path("stats", statistics.statistics, name="stats"),
    path("stats/<mode:mode>", statistics.statistics, name="stats"),
    path("boards", boards.boards, name="boards"),
    path("boards/<mode:mode>", boards.boards, name="boards"),
    path("account/", include("pages.account.urls")),
    path("setup/<str:token>", first_admin, name="first-admin"),
    path("", include("rooms.urls")),
    path("", include("classes.urls")),
    path("r/<str:code>/debrief/<int:number>", debrief, name="debrief"),
    path("api/session", accounts.session, name="session"),
    path("api/player", accounts.whoami, name="whoami"),
    path("api/reports", moderation.report, name="report"),
    path("api/today", home.today, name="api-today"),
    path("api/games/<id:game_id>/summary", summary.summary, name="summary"),
    path("manifest.webmanifest", install.manifest, name="manifest"),
    path("favicon.ico", install.favicon),
    path(f"i18n/{settings.BUILD}.js", _catalog, name="catalog"),
    # The admin's own login would empty the session, and with it lose this browser's guest.
    path("admin/login/", LoginView.as_view(next_page="admin:index"), name="admin-login"),
    # Its logout would leave sockets open, and its password form would take endless guesses.
    path("admin/logout/", logout),
    path("admin/password_change/", RedirectView.as_view(pattern_name="password_change")),
    path("admin/", admin.site.urls),
]

handler500 = "pages.errors.server_error"
