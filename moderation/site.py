"""The admin site, whose front page shows what needs attention."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.http import Http404, HttpRequest
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class ModerationSite(admin.AdminSite):
    site_header = site_title = "Dicehop"
    index_title = _("What needs attention")
    index_template = "admin/moderation/index.html"

    def has_permission(self, request: HttpRequest) -> bool:
        from accounts.devices.sessions import the_player  # The site is made before models can load.

        if "%00" in request.get_full_path():  # It would reach a query, where PostgreSQL fails.
            raise Http404
        return super().has_permission(request) and not the_player(request).is_banned(timezone.now())

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        from accounts.devices.repeats import safe_to_repeat

        return safe_to_repeat(super().admin_view(view, cacheable))

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        from moderation.dashboard import needs_attention

        moderates = request.user.has_perm("moderation.view_report")
        return super().index(request, needs_attention() if moderates else None)
