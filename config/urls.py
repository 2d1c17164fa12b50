from django.urls import include, path

urlpatterns = [
    path("", include("pages.urls")),
    path("", include("moderation.urls")),
    path("", include("classes.urls")),
    path("", include("stats.urls")),
    path("", include("rooms.urls")),
    path("", include("games.urls")),
    path("", include("accounts.urls")),
]

handler500 = "pages.views.errors.server_error"
