from datetime import datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from moderation.actions import void_game
from tests.classes.report.recount import assert_true_to_the_logs
from tests.rooms.views.test_spreadsheet import rows_of

EASY = "cruncher-easy"
NAMES = [
    "=SUM(A1)",
    "+Sam",
    "007",
    "March 3",
    "TRUE",
    "#N/A",
    "<r>x</r>",
    "_x000D_",
    "李明",
    "a.b/c",
]


def opened(reply):
    return load_workbook(BytesIO(reply.getvalue()))


def rows(sheet):
    headings, *rest = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rest]


@pytest.fixture
def download(school):
    return lambda name="xlsx": school.teacher.get(f"/r/{school.room.code}/results.{name}")


def test_the_pupils_sheet_is_the_recount_with_shares_as_numbers(school, term, download):
    term.lesson(EASY, EASY, "bunny-1")
    counted, book = assert_true_to_the_logs(school), opened(download())
    assert book.sheetnames == ["Pupils", "Homework", "Games"]
    for row in rows(book["Pupils"]):
        skills = counted[row["Name"]]["skills"]
        figures = [
            value for heading, value in row.items() if heading.endswith(("right", "chances"))
        ]
        assert figures == [figure for score in skills.values() for figure in score.values()]
        assert row["Adding: share"] == 100 * skills["add"]["right"] // skills["add"]["of"] / 100
    assert [row["Games"] for row in rows(book["Pupils"])] == [3, 3, 3]


def test_the_homework_sheet_has_a_row_for_each_pupil_with_real_dates(school, term, clock, download):
    homework = term.set_homework(EASY, 2, days=1)
    term.do_homework(homework, "Ben", games=1)
    term.quit_homework(homework, "Ben")
    clock.advance(days=2)
    term.do_homework(homework, "Ann")
    found = rows(opened(download())["Homework"])
    columns = "Name", "Status", "Games done", "Games quit", "Late"
    assert [tuple(row[column] for column in columns) for row in found] == [
        ("Ann", "Done late", 2, 0, "yes"),
        ("Ben", "Quit", 1, 1, "no"),
        ("Cy", "Not begun", 0, 0, "yes"),
    ]
    assert found[0]["Last day"] == datetime.fromisoformat("2027-06-02")
    assert found[0]["Finished"].day == 3


def test_the_homework_sheet_names_the_level_that_each_pupil_played(school, term, download):
    school.set_level("Ben", "cruncher-starter")
    term.do_homework(term.set_homework(EASY, 1), "Ann", "Ben")
    levels = [row["Game"].split()[-1] for row in rows(opened(download())["Homework"])]
    assert levels == ["Easy", "Starter", "Easy"]


def test_the_games_sheet_has_the_csvs_rows_and_then_homework_without_its_sums(
    school, term, download, settings
):
    settings.TIME_ZONE = "Asia/Tokyo"
    term.lesson(EASY)
    homework = term.set_homework(EASY, 1)
    term.do_homework(homework, "Ben", "Cy")
    void_game(homework.deals.get().deal.games.get(player=school.ids["Cy"]))
    term.next_game(homework, "Ann")
    *raced, done, void = rows(opened(download())["Games"])

    assert raced[0]["Date"] == datetime.fromisoformat("2027-06-01T21:00:03")
    for row, in_csv in zip(raced, rows_of(download("csv")), strict=True):
        row["Date"] = f"{row['Date']:%Y-%m-%d %H:%M}"
        assert {key: "" if row[key] is None else str(row[key]) for key in in_csv} == in_csv
    assert (done["Name"], done["Dice"], done["Result"]) == ("Ben", "Homework", "won")
    assert (done["Bad passes"] > 0, done["Sums missed"], void["Result"]) == (True, None, "void")


def test_every_name_is_text_exactly_as_it_was_typed(party_of, visit):
    party = party_of(*NAMES)
    party.go()
    party.end()
    book = opened(visit(party, NAMES[0], "results.xlsx"))
    cells = book["Games"]["E"][1:]
    assert book.sheetnames == ["Games"]
    # The reader leaves the file's escape for an underscore as it is.
    assert [cell.value.replace("_x005F_", "_") for cell in cells] == NAMES
    assert {cell.data_type for cell in cells} == {"s"}


def test_a_long_workbook_gives_other_downloads_their_turns(school, term, download, monkeypatch):
    monkeypatch.setattr("core.downloads.workbook.ROWS_A_TURN", 1)
    term.lesson(EASY)
    assert list(download().streaming_content).count(b"") >= 6
