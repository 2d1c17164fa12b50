"""A class's teachers, and the link by which another joins them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.devices.repeats import safe_to_repeat
from accounts.devices.sessions import player_of, the_player
from classes.actions.teachers import (
    accept_invitation,
    find_invitation,
    invite_as_teacher,
    open_invitations,
    remove_teacher_as_teacher,
)
from classes.state.roll import teachers_of
from classes.views.access import find_own_class
from rooms.actions.members import hand_over_as_owner
from rooms.permissions import is_host
from rooms.state.labels import Labels


@safe_to_repeat
@never_cache
def teachers(request: HttpRequest, code: str) -> HttpResponse:
    room, own_id = find_own_class(request, code), the_player(request).pk
    if request.method != "POST":
        labels = Labels(room)
        context = {
            "room": room,
            "teachers": [(s.player_id, labels.of(s.player)) for s in teachers_of(room)],
            "invited": open_invitations().filter(pk=room.pk).first(),
        }
        return render(request, "classes/teachers.html", context)
    if "remove" in request.POST:
        remove_teacher_as_teacher(own_id, room.pk, request.POST["remove"])
        if request.POST["remove"] == own_id:
            messages.success(request, _("You no longer teach %(room)s.") % {"room": room})
            return redirect("home")
        messages.success(request, _("That teacher has been removed."))
    elif "owner" in request.POST:
        hand_over_as_owner(own_id, room.pk, request.POST["owner"])
        messages.success(request, _("The class has a new owner. You still teach it."))
    else:
        invite_as_teacher(own_id, room.pk)
    return redirect("class-teachers", room.code)


@safe_to_repeat
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    room, player = find_invitation(token), player_of(request)
    if request.method == "POST" and player:
        return redirect(accept_invitation(player.pk, token))
    context = {
        "room": room,
        "owner": Labels(room).of(room.host),
        "teaches": is_host(request.user.pk, room),
        "has_account": player is not None and not player.is_guest,
    }
    return render(request, "classes/invitation.html", context)
