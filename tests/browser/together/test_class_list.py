from playwright.sync_api import expect


def test_a_teacher_is_offered_to_keep_a_real_name_that_the_filter_refuses(arrive):
    teacher = arrive()
    teacher.tolerate("status of 400")
    teacher.host_a_race("cruncher-combo", "Start a class room")
    teacher.press("Class list")
    teacher.page.get_by_role("textbox").fill("Amy\nKike")
    teacher.press("Save")
    question = teacher.page.get_by_role("dialog", name="Are these real names?")
    expect(question).to_contain_text("Kike")
    question.get_by_role("button", name="Cancel").click()
    expect(teacher.page.get_by_role("textbox")).to_have_value("Amy\nKike")

    teacher.press("Save")
    teacher.press("Keep them")
    teacher.sees("2 names saved")
