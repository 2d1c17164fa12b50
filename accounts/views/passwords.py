"""Django's own password views, in the site's pages."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext as _

from accounts.forms import PasswordChangeForm, SetPasswordForm
from accounts.logins import forgive_failed_logins
from accounts.sessions import player_of
from core.ids import is_id
from core.refusals import Refusal
from core.throttles import RESETS, Requester


class ChangeView(auth_views.PasswordChangeView):
    form_class = PasswordChangeForm
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = player_of(request)
        if player and player.is_guest:
            return redirect("signup")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, _("Password changed. Your other devices are logged out."))
        return super().form_valid(form)


class ResetView(auth_views.PasswordResetView):
    template_name = "accounts/reset.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_EMAIL:
            return render(request, "accounts/reset_by_admin.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            RESETS.spend(
                Requester(form.cleaned_data["email"].lower(), Requester.of(self.request).address)
            )
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            return self.form_invalid(form)
        # Never the request's Host: whoever asks could make the link lead to their own machine.
        local = f"http://localhost:{self.request.get_port()}"
        address = urlsplit(settings.PUBLIC_URL or settings.NETWORK_URL or local)
        form.save(
            domain_override=address.netloc,
            use_https=address.scheme == "https",
            subject_template_name="accounts/reset_subject.txt",
            email_template_name="accounts/reset_email.txt",
        )
        messages.success(self.request, _("If an account has that email, a link is on its way."))
        return redirect("login")


class ConfirmView(auth_views.PasswordResetConfirmView):
    form_class = SetPasswordForm
    template_name = "accounts/reset_confirm.html"
    success_url = reverse_lazy("login")

    def get_user(self, uidb64: str) -> Any:
        try:
            player_id = urlsafe_base64_decode(uidb64).decode()
        except ValueError:
            return None
        return super().get_user(uidb64) if is_id(player_id) else None

    def form_valid(self, form: Any) -> HttpResponse:
        forgive_failed_logins(form.user.username)
        messages.success(self.request, _("Password changed. Now log in with it."))
        return super().form_valid(form)
