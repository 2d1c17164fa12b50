from django.urls import include, path

from classes.views import class_list, door, pupils, teachers

_pages = [
    path("next", door.way_on, name="way-on"),
    path("pupils", pupils.pupils, name="class-pupils"),
    path("pupils/<str:player_id>", pupils.pupil, name="pupil"),
    path("pupils/<str:player_id>/delete", pupils.delete_pupil, name="delete-pupil"),
    path("cards", pupils.cards, name="class-cards"),
    path("teachers", teachers.teachers, name="class-teachers"),
]
_api = [
    path("pupils", class_list.class_list, name="class-list"),
    path("door", door.door, name="door"),
    path("claim", door.claim, name="claim"),
    path("ask", door.ask, name="ask"),
]

urlpatterns = [
    path("r/<str:code>/", include(_pages)),
    path("api/rooms/<str:code>/", include(_api)),
    path("teach/<str:token>", teachers.invitation, name="invitation"),
]
