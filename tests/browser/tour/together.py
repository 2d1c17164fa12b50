"""Rooms: friends, a class and crowds."""

from tests.browser.crowd import Crowd
from tests.browser.driver import PROJECTOR
from tests.browser.situations import PUPILS


def race(server, arrive):
    host, friend, third = arrive(), arrive(), arrive()
    code = host.host_a_race("cruncher-hard")
    yield "lobby-alone", host
    host.press(host.page.locator("#profile-offer"))
    host.page.get_by_role("textbox", name="Your name").fill(" ")
    host.press("Save")
    host.tolerate("status of 400")
    host.sees("Type a name")
    yield "rename-dialog", host
    host.press("Cancel")
    host.press(host.page.locator("#room-code"))
    host.sees("Invite people")
    yield "invitation", host
    host.press("Done")
    for guest, name in ((friend, "Zoë"), (third, "Grandpa Joe")):
        guest.join(code).rename(name)
    host.sees("Grandpa Joe")
    yield "lobby-host", host
    yield "lobby-guest", friend
    twin = arrive(window_of=friend).goto(f"/r/{code}")
    twin.sees("already here")
    yield "lobby-twin", twin
    twin.page.close()

    host.start("daily")
    host.sees("Get ready")
    yield "countdown", host
    for racer, done in ((friend, 11), (third, 4), (host, 8)):
        racer.at_panel().play(until=lambda game, done=done: game["done"] >= done)
    yield "race-cruncher", host
    friend.play().sees("All crunched!")
    friend.page.locator(".rivals .card").nth(1).wait_for()
    yield "race-finished-first", friend
    host.play()
    host.menu().sees("All members")
    yield "room-menu", host
    host.go_through("End race").sees("End the race for everyone?")
    yield "end-race-dialog", host
    host.go_through("End race").sees("Race again")
    yield "standings", host
    yield "standings-unfinished", third
    for name, viewer in (("debrief-host", host), ("debrief-hidden", third)):
        tab = arrive(window_of=viewer).goto(f"/r/{code}/debrief/1")
        yield name, tab
        tab.page.close()

    host.press("Back to the room")
    yield "lobby-today", host
    host.choose(race="bunny-2").press("Settings")
    host.sees("More matches")
    yield "room-settings", host
    host.press("Done")
    host.manage("Grandpa Joe")
    yield "member-menu", host
    host.press("Report")
    yield "report-dialog", host
    host.press("Send")
    host.manage("Grandpa Joe", "Remove", "Remove")
    third.sees("have been removed")
    yield "removed", third
    host.start()
    for racer, done in ((friend, 5), (host, 3)):
        racer.sees("Pick a die")
        racer.play(until=lambda game, done=done: game["done"] >= done)
    host.play(until=lambda game: game["state"]["rolled"])
    yield "race-bunny", host
    friend.quit()
    friend.page.locator(".mini-bunny").wait_for()
    friend.press(friend.page.get_by_text("Say something"))
    friend.press("Wow!")
    yield "race-watching-bunny", friend
    yield "room-results", friend.goto(f"/r/{code}/results")
    yield "home-rooms", friend.goto("/")

    host.confirm("End race")
    host.sees("Race again")
    late = arrive().join(code)
    yield "lobby-visitor", late
    late.follow("Play today's daily")
    late.at_panel().make({"do": "roll"})
    yield "ghosts", late


def classroom(server, arrive):
    teacher, pupil = arrive(), arrive()
    code = teacher.host_a_race("cruncher-combo", "Start a class room")
    yield "class-empty", teacher
    teacher.paste_list("ajones,tiger,Amy,Jones\nbking,apple,Ben,King")
    yield "class-list-in-doubt", teacher
    teacher.press("Back")
    teacher.page.get_by_role("textbox").fill("Name\tAge\n" + "\t8\n".join(PUPILS))
    yield "class-list", teacher
    teacher.press("Next")
    teacher.sees("New (35)")
    yield "class-list-preview", teacher
    teacher.press("Save")
    teacher.sees("35 names saved")
    screen = arrive(PROJECTOR, window_of=teacher).goto(f"/r/{code}/screen")
    with Crowd(server.url) as crowd:
        crowd.join(code, 32, PUPILS[3:])
        pupil.join(code).sees("Tap your name")
        yield "class-roll-call", pupil
        pupil.press("I'm not on the list")
        pupil.sees("We've asked your teacher")
        yield "class-asking", pupil
        teacher.sees("asks to join")
        yield "class-teacher-asked", teacher
        pupil.press("Back to the names")
        pupil.press(PUPILS[0])
        teacher.finds(PUPILS[0], "Here")
        teacher.manage(PUPILS[0])
        yield "class-pupil-menu", teacher
        teacher.press("Wrong name")
        yield "class-mend", teacher
        teacher.press("Cancel")
        yield "class-teacher", teacher
        yield "class-pupil", pupil
        yield "screen-class-lobby", screen
        teacher.start()
        crowd.play(most_moves=9)
        yield "class-teacher-race", teacher
        yield "screen-class-race", screen
        crowd.play()
        pupil.at_panel().quit()
        screen.page.locator(".podium").wait_for()
        yield "screen-class-finish", screen
        yield "class-pupil-finish", pupil
        yield "class-teacher-finish", teacher
        screen.press("A question")
        yield "screen-class-question", screen
        screen.press(screen.page.get_by_text("Show the answer"))
        yield "screen-class-answer", screen
        yield "debrief-teacher", teacher.goto(f"/r/{code}/debrief/1")


def class_pages(server, arrive):
    teacher, other = arrive(), arrive()
    code = teacher.open_class(PUPILS[:12])
    yield "class-pupils", teacher.goto(f"/r/{code}/pupils")
    teacher.follow(PUPILS[0])
    yield "class-one-pupil", teacher
    card = teacher.page.locator(".digits").inner_text().replace(" ", "")
    teacher.follow("Delete this pupil")
    yield "class-delete-pupil", teacher
    yield "class-cards", teacher.goto(f"/r/{code}/cards")
    teacher.goto(f"/r/{code}/teachers").press("Make a link")
    yield "class-teachers", teacher
    token = teacher.page.locator(".invitation").inner_text().rpartition("/")[2]
    yield "class-invitation", other.goto(f"/teach/{token}")
    yield "card-of-a-pupil", other.goto(f"/c/{card}")
    other.press("Yes, and I'm in class")
    other.sees("You are")
    other.tolerate("status of 403")
    yield "in-a-lesson", other.goto("/stats")


def crowds(server, arrive, sizes=(2, 8, 35, 200)):
    host = arrive()
    code = host.host_a_race("cruncher-easy")
    host.choose(Bots="2")
    screen = arrive(PROJECTOR).goto(f"/r/{code}/screen")
    with Crowd(server.url) as crowd:
        for size in sizes:
            crowd.join(code, size - 1)
            screen.sees(f"{size} racers")
            yield f"screen-{size}-lobby", screen
            yield f"lobby-of-{size}", host
            host.start()
            crowd.play(most_moves=12)
            host.at_panel().play(until=lambda game: game["done"] > 3)
            yield f"screen-{size}-race", screen
            yield f"race-of-{size}", host
            host.play()
            crowd.play()
            host.sees("Debrief")
            yield f"screen-{size}-finish", screen
            yield f"standings-of-{size}", host
            host.press("Back to the room")
