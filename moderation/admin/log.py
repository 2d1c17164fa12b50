from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.translation import gettext_lazy as _

from moderation.admin.mixins import ReadOnlyAdminMixin


@admin.register(LogEntry)
class LogAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[LogEntry]):
    list_display = ["action_time", "who", "whom", "what"]
    list_display_links = None
    list_select_related = ["user"]
    search_fields = ["object_repr", "change_message", "user__username"]

    @admin.display(description=_("who"))
    def who(self, entry: LogEntry) -> str:
        return str(entry.user.username or entry.user.name)

    @admin.display(description=_("to"))
    def whom(self, entry: LogEntry) -> str:
        return str(entry.object_repr)

    @admin.display(description=_("what, and why"))
    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or str(entry)
