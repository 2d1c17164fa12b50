from django.urls import path

from pages.account import entering, passwords, profile

urlpatterns = [
    path("", profile.profile, name="account"),
    path("signup", entering.signup, name="signup"),
    path("login", entering.LoginView.as_view(), name="login"),
    path("merge", entering.merge, name="merge"),
    path("logout", entering.logout, name="logout"),
    path("data", profile.download, name="download"),
    path("delete", profile.delete, name="delete"),
    path("password", passwords.ChangeView.as_view(), name="password_change"),
    path("reset", passwords.ResetView.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>", passwords.ConfirmView.as_view(), name="password_reset_confirm"),
]
