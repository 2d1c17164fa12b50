from django.urls import include, path

from accounts.views import card, language, login, merge, passwords, players, profile, signup

_account = [
    path("", profile.profile, name="account"),
    path("signup", signup.signup, name="signup"),
    path("login", login.LoginView.as_view(), name="login"),
    path("merge", merge.merge, name="merge"),
    path("logout", login.logout, name="logout"),
    path("card", card.own_card, name="own-card"),
    path("data", profile.download, name="download"),
    path("delete", profile.delete, name="delete"),
    path("password", passwords.ChangeView.as_view(), name="password_change"),
    path("reset", passwords.ResetView.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>", passwords.set_new, name="password_reset_confirm"),
]

urlpatterns = [
    path("account/", include(_account)),
    path("language", language.language, name="language"),
    path("players", players.players, name="players"),
    path("players/add", players.add, name="add-player"),
    path("players/<str:player_id>/remove", players.remove, name="remove-player"),
    path("api/card", card.own_card_as_json, name="api-card"),
]
