from django.urls import include, path

from accounts.views import api, login, merge, passwords, profile, signup

_account = [
    path("", profile.profile, name="account"),
    path("signup", signup.signup, name="signup"),
    path("login", login.LoginView.as_view(), name="login"),
    path("merge", merge.merge, name="merge"),
    path("logout", login.logout, name="logout"),
    path("data", profile.download, name="download"),
    path("delete", profile.delete, name="delete"),
    path("password", passwords.ChangeView.as_view(), name="password_change"),
    path("reset", passwords.ResetView.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>", passwords.set_new, name="password_reset_confirm"),
]

urlpatterns = [
    path("account/", include(_account)),
    path("api/session", api.session, name="session"),
    path("api/player", api.whoami, name="whoami"),
]
