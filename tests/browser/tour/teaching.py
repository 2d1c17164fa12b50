"""Homework, the class's report, and the end of its year."""

from tests.browser.situations import PUPILS

A_TERM = "from tests.support.terms import give_a_term; give_a_term({code!r}, {weeks})"
LEFT_UNUSED = """
from datetime import timedelta
from django.db.models import F
Room.objects.filter(code={code!r}).update(used_at=F("used_at") - timedelta(days=160))
"""


def reports(server, arrive, pupils=9, weeks=4):
    teacher, pupil = arrive(), arrive()
    code = teacher.open_class(PUPILS[:pupils])
    yield "report-empty", teacher.menu("Report")
    teacher.follow("Homework")
    yield "homework-form", teacher
    teacher.page.get_by_label("How many games").select_option("2")
    teacher.press("Set homework")
    teacher.sees("Homework is set")
    server.python(A_TERM.format(code=code, weeks=weeks))
    yield "homework", teacher.goto(f"/r/{code}/homework")
    teacher.press(teacher.page.get_by_role("link", name="Change it").first)
    yield "homework-change", teacher
    yield "report", teacher.goto(f"/r/{code}/report")
    teacher.press(teacher.page.locator("table").get_by_role("link", name=PUPILS[1]))
    yield "pupil-sheet", teacher
    yield "class-results", teacher.goto(f"/r/{code}/results")

    card = teacher.page.request.get(f"{server.url}/api/rooms/{code}/pupils").json()["pupils"][0]
    pupil.goto(f"/c/{card['card']}").press("Yes, and I'm at home")
    yield "homework-game", pupil.at_panel()
    yield "home-of-a-pupil", pupil.goto("/")
    pupil.follow("Do my homework")
    pupil.at_panel().quit()
    pupil.sees("Next game")
    yield "homework-result", pupil
    pupil.follow("Next game")
    pupil.until(lambda: pupil.game["seq"] == 0)
    pupil.at_panel().quit()
    pupil.follow("Finish")
    yield "homework-done", pupil
    yield "own-progress", pupil.goto("/progress")

    server.python(LEFT_UNUSED.format(code=code))
    yield "home-of-a-teacher", teacher.goto("/")
    teacher.follow("Archive or delete it")
    yield "year-end", teacher
    teacher.press("Archive the class")
    teacher.sees("is archived")
    yield "class-archived", teacher
    teacher.follow("Delete the class")
    yield "class-delete", teacher
