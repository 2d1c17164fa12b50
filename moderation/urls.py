from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView

from accounts.views.login import LoginView, logout
from moderation import views

urlpatterns = [
    path("api/reports", views.report, name="report"),
    path("setup/<str:token>", views.first_admin, name="first-admin"),
    # The admin's own login would empty the session, and with it lose this browser's guest.
    path("admin/login/", LoginView.as_view(next_page="admin:index"), name="admin-login"),
    # Its logout would leave sockets open, and its password form would take endless guesses.
    path("admin/logout/", logout),
    path("admin/password_change/", RedirectView.as_view(pattern_name="password_change")),
    path("admin/", admin.site.urls),
]
