"""Rows for the games' boards."""

from tests.browser.second_taps.table import row


@row(form="games/bunny/sum.js")
def hop(visit):
    person = visit.arrive().open_game("/play/bunny-1")
    person.make({"do": "pick", "die": 4})
    board, seq = person.game["state"], person.game["seq"]
    person.page.keyboard.type(str(board["total"] + board["rolled"]["value"]))
    yield person, "Hop!"
    assert person.game["seq"] == seq + 1
