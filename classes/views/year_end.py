"""The end of a class's year: archiving it, bringing it back, keeping it, or deleting it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.devices.repeats import safe_to_repeat
from accounts.devices.sessions import the_player
from classes.actions.year_end import archive_class_as_teacher, restore_class_as_teacher
from classes.permissions import refuse_if_archived
from classes.state.expiry import kept_until
from classes.views.access import find_class, find_own_class, require_own_class
from rooms.actions.rooms import close_room_as_owner, mark_as_used
from rooms.models import Room
from rooms.permissions import is_host, require_owner


@safe_to_repeat
@never_cache
def year_end(request: HttpRequest, code: str) -> HttpResponse:
    """An archived class's address leads here, so anyone else is told why it is shut."""
    room = find_class(request, code)
    if not is_host(request.user.pk, room):
        refuse_if_archived(room)
    require_own_class(request, room)
    teacher_id = the_player(request).pk
    if request.method != "POST":
        context = {"room": room, "kept_until": kept_until(room)}
        return render(request, "classes/year_end.html", context)
    if "archive" in request.POST:
        archive_class_as_teacher(teacher_id, room.pk)
        return redirect("year-end", room.code)
    if "restore" in request.POST:
        restore_class_as_teacher(teacher_id, room.pk)
        messages.success(request, _("The class is back, and its cards work again."))
        return redirect("class-pupils", room.code)
    mark_as_used(Room.objects.filter(pk=room.pk))
    messages.success(request, _("%(room)s will be kept.") % {"room": room})
    return redirect("home")


@safe_to_repeat
@never_cache
def delete_class(request: HttpRequest, code: str) -> HttpResponse:
    room, teacher_id = find_own_class(request, code), the_player(request).pk
    if request.method != "POST":
        require_owner(teacher_id, room)
        return render(request, "classes/delete_class.html", {"room": room})
    close_room_as_owner(teacher_id, room.pk)
    messages.success(request, _("%(name)s has been deleted.") % {"name": room})
    return redirect("home")
