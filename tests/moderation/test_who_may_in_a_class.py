"""Who may do what around a class: pupils, cards and second teachers."""

from copy import deepcopy

import pytest
from django.urls import get_resolver, resolve

from classes.middleware import OPEN_IN_A_LESSON
from classes.models import SchoolClass
from tests.moderation.scene import CLASS_ROLES, gather_class
from tests.moderation.test_who_may_visit import assert_strict, path_of, routes, undone
from tests.support.sockets import in_database

OK, OUTSIDE, NOT_HOST, LESSON = "ok", "room.not_joined", "room.not_host", "player.in_lesson"
NONE = "homework.not_found"


def row(*answers):
    """For a stranger, a script, a pupil in the lesson, one at home, a second teacher, the owner
    and a moderator."""
    return dict(zip(CLASS_ROLES, answers, strict=True))


def teachers(status):
    return row(403, 403, 403, 403, status, status, 403)


ANYONE = row(*[200] * 7)
REQUESTS = {
    "GET /r/{code}/results": teachers(200),
    "GET /r/{code}/results.csv": teachers(200),
    "GET /r/{code}/results.xlsx": teachers(200),
    "GET /r/{code}/report": teachers(200),
    "FORM /r/{code}/report pupil={ben} mode=bunny-2": teachers(302),
    "GET /r/{code}/report/{ben}": teachers(200),
    "FORM /r/{code}/report/{ben} pupil={ben} mode=bunny-2": teachers(302),
    "GET /api/rooms/{code}/report": teachers(200),
    "GET /r/{code}/homework": teachers(200),
    "FORM /r/{code}/homework mode=bunny-1 games=1 due=2027-06-09": teachers(302),
    "JSON /api/rooms/{code}/homework": teachers(400),
    "GET /r/{code}/homework/{homework}": teachers(200),
    "FORM /r/{code}/homework/{homework} due=2027-06-09": teachers(302),
    "FORM /r/{code}/homework/{homework} withdraw=": teachers(302),
    "GET /homework": row(404, 404, 302, 302, 404, 404, 404),
    "GET /homework/{homework}": row(404, 404, 200, 200, 404, 404, 404),
    "GET /progress": row(404, 404, 403, 200, 404, 404, 404),
    "GET /r/{code}/year-end": teachers(200),
    "FORM /r/{code}/year-end archive=": teachers(302),
    "GET /r/{code}/delete": row(403, 403, 403, 403, 403, 200, 403),
    "FORM /r/{code}/delete": row(403, 403, 403, 403, 403, 302, 403),
    "GET /r/{code}/debrief/1": row(403, 200, 200, 403, 200, 200, 403),
    "GET /r/{code}/pupils": teachers(200),
    "GET /r/{code}/cards": teachers(200),
    "GET /r/{code}/pupils/{ben}": teachers(200),
    "FORM /r/{code}/pupils/{ben} name=Benji": teachers(302),
    "FORM /r/{code}/pupils/{ben} renew=": teachers(302),
    "GET /r/{code}/pupils/{ben}/delete": teachers(200),
    "FORM /r/{code}/pupils/{ben}/delete": teachers(302),
    "GET /r/{code}/teachers": teachers(200),
    "FORM /r/{code}/teachers": teachers(302),
    "FORM /r/{code}/teachers remove={colleague}": teachers(302),
    "FORM /r/{code}/teachers remove={owner}": row(*[403] * 7),
    "FORM /r/{code}/teachers owner={colleague}": row(403, 403, 403, 403, 403, 302, 403),
    "GET /teach/{invitation}": row(200, 200, 403, 200, 200, 200, 200),
    "FORM /teach/{invitation}": row(403, 403, 403, 403, 302, 302, 302),
    "GET /api/rooms/{code}/pupils": teachers(200),
    "JSON /api/rooms/{code}/pupils text=Ann": teachers(200),
    "GET /api/rooms/{code}/door": ANYONE,
    "JSON /api/rooms/{code}/claim name=Di": ANYONE,
    "JSON /api/rooms/{code}/claim name=Cy": row(*[403] * 7),
    "JSON /api/rooms/{code}/ask name=Cy": ANYONE,
    "GET /c/{card}": ANYONE,
    "JSON /api/session card={card}": ANYONE,
    "JSON /api/card": row(200, 200, 403, 403, 200, 200, 403),
    "GET /account/card": row(200, 200, 403, 403, 200, 200, 200),
    "GET /account/data": row(200, 200, 403, 200, 200, 200, 200),
    "GET /account/signup": row(200, 200, 403, 403, 302, 200, 302),
    "GET /account/delete": row(200, 200, 403, 403, 200, 200, 403),
    "GET /stats": row(200, 200, 403, 200, 200, 200, 200),
    "GET /players": row(200, 200, 403, 200, 200, 200, 200),
    "FORM /rooms": row(302, 302, 403, 302, 302, 302, 302),
    "FORM /rooms class=": row(302, 302, 403, 403, 302, 302, 302),
}

TEACHERS = row(OUTSIDE, NOT_HOST, NOT_HOST, OUTSIDE, OK, OK, OUTSIDE)
OWNER = TEACHERS | {"teacher": NOT_HOST}
OPS = [
    ("room.create", {"mode": "bunny-1"}, row(OK, OK, LESSON, OK, OK, OK, OK)),
    ("game.start", {"mode": "bunny-1", "deal": "daily"}, row(OK, OK, LESSON, OK, OK, OK, OK)),
    ("homework.next", {"homework": "homework"}, row(NONE, NONE, OK, OK, NONE, NONE, NONE)),
    ("class.register", {}, TEACHERS),
    ("room.members", {}, TEACHERS),
    ("room.set", {"private_list": True, "clocks": False}, TEACHERS),
    ("room.start", {}, TEACHERS),
    ("class.mend", {"tap": "tap", "pupil": "di"}, TEACHERS),
    ("class.undo", {"player": "di"}, TEACHERS),
    ("class.free", {"pupil": "di"}, TEACHERS),
    ("class.answer", {"ask": 0, "agree": True}, TEACHERS),
    ("class.end", {}, TEACHERS),
    ("room.rename", {"player": "owner", "name": "Boss"}, OWNER),
    ("room.hand_over", {"player": "owner"}, OWNER | {"owner": "room.pupil"}),
    ("room.close", {}, OWNER),
]


def words_of(school):
    return {
        "code": school.room.code,
        "ben": school.ids["Ben"],
        "di": school.ids["Di"],
        "colleague": school.ids["Colleague"],
        "owner": school.ids["Teacher"],
        "card": school.cards["Di"].replace(" ", ""),
        "invitation": SchoolClass.objects.get().invitation,
        "homework": school.room.homework.get().pk,
        "tap": school.line("Cy").tap,
    }


def status_of(device, request):
    kind, path, *fields = request.split()
    body, cookies = dict(field.split("=") for field in fields), deepcopy(device.cookies)
    with undone():
        if kind == "JSON":
            response = device.send(path, **body)
        else:
            response = device.get(path) if kind == "GET" else device.post(path, body)
    device.cookies = cookies
    assert_strict(response)
    return response.status_code


@pytest.mark.parametrize("role", CLASS_ROLES)
def test_each_request_is_answered_as_the_table_says(db, clock, repeatable_deals, role):
    school, devices = gather_class(clock)
    words = words_of(school)

    statuses = {each: status_of(devices[role], each.format(**words)) for each in REQUESTS}

    assert statuses == {each: expected[role] for each, expected in REQUESTS.items()}


def test_a_device_in_a_lesson_is_refused_every_route_that_is_not_listed_for_it(
    db, clock, repeatable_deals
):
    school, devices = gather_class(clock)
    school.ids["member"] = school.ids["Ann"]
    paths = [path_of(route, school) for route in routes(get_resolver().url_patterns)]
    names = {path: resolve(path).view_name for path in paths}

    shut = {path for path in paths if names[path] not in OPEN_IN_A_LESSON} - {"/"}

    assert {devices["in lesson"].get(path).status_code for path in shut} == {403}
    assert set(names.values()) >= OPEN_IN_A_LESSON


@pytest.mark.parametrize("role", CLASS_ROLES)
async def test_each_op_is_answered_as_the_table_says(live, role):
    def set_scene():
        school, devices = gather_class(live.clock)
        return devices[role].cookie, words_of(school)

    cookie, words = await in_database(set_scene)
    socket, answers = await live.open(cookie), {}
    for op, fields, _expected in OPS:
        if op == "class.register":  # The socket follows the room that it has just made.
            await socket.close()
            socket = await live.open(cookie)
            if TEACHERS[role] != OUTSIDE:
                await socket.ok("room.join", code=words["code"])
        reply = await socket.ask(op, **{name: words.get(v, v) for name, v in fields.items()})
        answers[op] = reply.get("error", OK)

    assert answers == {op: expected[role] for op, _fields, expected in OPS}
