from django.urls import include, path

import games.converters  # noqa: F401 - importing registers them
from classes.views import (
    class_list,
    door,
    homework,
    own_work,
    pupils,
    report,
    teachers,
    workbook,
    year_end,
)

_pages = [
    path("next", door.way_on, name="way-on"),
    path("pupils", pupils.pupils, name="class-pupils"),
    path("pupils/<str:player_id>", pupils.pupil, name="pupil"),
    path("pupils/<str:player_id>/delete", pupils.delete_pupil, name="delete-pupil"),
    path("cards", pupils.cards, name="class-cards"),
    path("teachers", teachers.teachers, name="class-teachers"),
    path("homework", homework.homework, name="class-homework"),
    path("homework/<id:homework_id>", homework.change_homework, name="change-homework"),
    path("report", report.report, name="class-report"),
    path("report/<str:player_id>", report.pupil_report, name="pupil-report"),
    path("results.xlsx", workbook.workbook, name="room-workbook"),
    path("year-end", year_end.year_end, name="year-end"),
    path("delete", year_end.delete_class, name="delete-class"),
]
_api = [
    path("pupils", class_list.class_list, name="class-list"),
    path("door", door.door, name="door"),
    path("claim", door.claim, name="claim"),
    path("ask", door.ask, name="ask"),
    path("homework", homework.set_homework, name="set-homework"),
    path("report", report.report_as_json, name="api-report"),
]

urlpatterns = [
    path("r/<str:code>/", include(_pages)),
    path("api/rooms/<str:code>/", include(_api)),
    path("teach/<str:token>", teachers.invitation, name="invitation"),
    path("homework", own_work.next_homework, name="next-homework"),
    path("homework/<id:homework_id>", own_work.homework, name="homework"),
    path("progress", own_work.progress, name="progress"),
]
