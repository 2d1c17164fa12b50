from django.urls import include, path

from accounts.views import api, login, passwords, profile

_account = [
    path("", profile.profile, name="account"),
    path("signup", login.signup, name="signup"),
    path("login", login.LoginView.as_view(), name="login"),
    path("merge", login.merge, name="merge"),
    path("logout", login.logout, name="logout"),
    path("data", profile.download, name="download"),
    path("delete", profile.delete, name="delete"),
    path("password", passwords.ChangeView.as_view(), name="password_change"),
    path("reset", passwords.ResetView.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>", passwords.ConfirmView.as_view(), name="password_reset_confirm"),
]

urlpatterns = [
    path("account/", include(_account)),
    path("api/session", api.session, name="session"),
    path("api/player", api.whoami, name="whoami"),
]
