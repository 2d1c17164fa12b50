"""Walks through every state of every page. The axe test and the screenshots both follow it.

Each leg yields the name of a state, with the person who is looking at it.
"""

import re

from tests.browser import situations
from tests.browser.crowd import Crowd
from tests.browser.driver import PASSWORD, PROJECTOR
from tests.browser.situations import PUPILS, came_to, hop, hop_until


def first_visit(server, arrive):
    visitor = arrive().goto("/")
    yield "home-new", visitor
    for game in ("cruncher", "bunny"):
        yield f"help-page-{game}", visitor.goto(f"/how-to-play/{game}")
    visitor.tolerate("status of 404")
    yield "not-found", visitor.goto("/nowhere")
    yield "no-such-room", visitor.goto("/join?code=bcdfgh")
    yield "no-such-daily", visitor.goto("/play/bunny-1/2099-01-01")


def cruncher(server, arrive):
    player = arrive().open_game("/play/cruncher-easy")
    yield "cruncher-before", player
    player.press("How to Play")
    yield "cruncher-help", player
    player.press("Got it!")
    player.press("Timer!")
    player.play(until=lambda game: game["done"] >= 3 and len(situations.results(game)) > 1)
    player.press(player.tile(situations.results(player.game)[0]))
    yield "cruncher-choosing", player
    player.make({"do": "crunch", "numbers": situations.results(player.game)[1:2]})
    yield "cruncher-slip", player
    player.play().sees(re.compile(r"^\d+ of \d+$"))
    yield "cruncher-won", player

    player.open_game("/play/cruncher-hard").play(until=lambda game: game["done"] >= 6)
    player.make({"do": "pass"})
    yield "cruncher-bad-pass", player
    player.press("I Quit")
    yield "quit-dialog", player
    player.press("Yes, I quit")
    player.sees("Good try!")
    yield "cruncher-quit", player

    player.open_game("/play/cruncher-combo").play(until=lambda game: game["done"] >= 3)
    yield "cruncher-combo", player
    yield "home-played", player.goto("/")
    yield "archive", player.goto("/archive")


def bunny(server, arrive):
    player = arrive().open_game("/play/bunny-1")
    situations.give_points_yesterday(server, player, "bunny-1", 8)
    yield "bunny-before", player
    player.press("How to Play")
    yield "bunny-help", player
    player.press("Close")
    hop(player, 4)
    player.make({"do": "pick", "die": 20})
    yield "bunny-sum", player
    player.make({"do": "sum", "total": 99})
    yield "bunny-slip", player
    player.play(until=lambda game: not game["state"]["rolled"])
    if not came_to("bust")(player.game):
        hop_until(player, 20, came_to("bust"))
    player.sees("Game Over")
    yield "bunny-bust", player
    hop_until(player, 2, came_to("short"))
    yield "bunny-short", player

    player.open_game("/play/bunny-3")
    hop_until(player, 2, lambda game: game["done"] == 5)
    yield "bunny-long", player
    hop_until(player, 2, lambda game: game["state"]["hopeless"])
    yield "bunny-hopeless", player
    player.open_game("/play/bunny-2").play().sees("High score")
    yield "bunny-won", player


def challenge(server, arrive):
    player = arrive().open_game("/practice/cruncher-combo").play()
    friend = arrive().open_game(f"/g/{player.game['id']}")
    yield "challenge", friend
    friend.play(until=lambda game: game["done"] > 4).quit()
    friend.sees("(you)")
    yield "challenge-results", friend


def coach(server, arrive):
    player = arrive().open_game("/practice/cruncher-hard")
    player.play(until=lambda game: game["done"] >= 3)
    player.press("Hint")
    yield "hint-dialog", player
    player.press("Give me a hint")
    player.page.locator(".tile.best").first.wait_for()
    yield "hint-cruncher", player
    player.play(keyboard=True).sees("You used hints")
    yield "result-hinted", player
    player.open_game("/practice/bunny-2").press("Hint")
    player.press("Give me a hint")
    player.page.locator(".pick.best").wait_for()
    yield "hint-bunny", player

    for mode in ("cruncher-hard", "bunny-2"):
        game_id = situations.play_carelessly(server, player, mode)
        player.goto(f"/g/{game_id}/review").sees("The move that mattered most")
        yield f"review-{mode}", player
        player.press("Show me")
        yield f"review-{mode}-step", player


def race(server, arrive):
    host, friend, third = arrive(), arrive(), arrive()
    code = host.host_a_race("cruncher-hard")
    yield "lobby-alone", host
    host.press("Change name")
    host.page.get_by_role("textbox", name="Your name").fill(" ")
    host.press("Save")
    host.tolerate("status of 400")
    host.sees("Type a name")
    yield "rename-dialog", host
    host.press("Cancel")
    for guest, name in ((friend, "Zoë"), (third, "Grandpa Joe")):
        guest.join(code).rename(name)
    host.sees("Grandpa Joe")
    yield "lobby-host", host
    yield "lobby-guest", friend
    twin = arrive(window_of=friend).goto(f"/r/{code}")
    twin.sees("already here")
    yield "lobby-twin", twin
    twin.page.close()

    host.press("Start: today's daily")
    host.sees("Get ready")
    yield "countdown", host
    for racer, done in ((friend, 11), (third, 4), (host, 8)):
        racer.at_table().play(until=lambda game, done=done: game["done"] >= done)
    yield "race-cruncher", host
    friend.play().sees("All crunched!")
    friend.page.locator(".rivals .card").nth(1).wait_for()
    yield "race-finished-first", friend
    host.play()
    host.press("End race")
    yield "end-race-dialog", host
    host.press(host.page.locator("dialog[open]").get_by_role("button", name="End race"))
    host.sees("Next race")
    yield "standings", host
    yield "standings-unfinished", third
    for name, viewer in (("debrief-host", host), ("debrief-hidden", third)):
        tab = arrive(window_of=viewer).goto(f"/r/{code}/debrief/1")
        yield name, tab
        tab.page.close()

    host.page.get_by_role("combobox", name="Game").select_option("bunny-2")
    host.press("Room settings")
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
    host.press("Start: today's daily")
    for racer, done in ((friend, 5), (host, 3)):
        racer.sees("Pick a die")
        racer.play(until=lambda game, done=done: game["done"] >= done)
    host.play(until=lambda game: game["state"]["rolled"])
    yield "race-bunny", host
    friend.quit()
    friend.page.locator(".mini-bunny").wait_for()
    friend.press("Wow!")
    yield "race-watching-bunny", friend
    yield "room-results", friend.goto(f"/r/{code}/results")
    yield "home-rooms", friend.goto("/")

    late = arrive().join(code).open_game("/play/cruncher-hard")
    late.make({"do": "roll"})
    yield "ghosts", late


def records(server, arrive):
    player = arrive()
    yield "stats-empty", player.goto("/stats")
    yield "boards-empty", player.goto("/boards/bunny-3?board=fastest")
    player.host_a_race()
    situations.give_a_past(server, player)
    yield "stats-cruncher", player.goto("/stats/cruncher-easy")
    yield "stats-calendar", player
    yield "stats-bunny", player.goto("/stats/bunny-1")
    for board in ("day", "week", "fastest"):
        yield f"boards-{board}", player.goto(f"/boards/cruncher-easy?board={board}")
    yield "boards-points", player.goto("/boards/bunny-1?board=points")
    player.press(player.page.get_by_label("Whose results").get_by_role("link").last)
    yield "boards-room", player


def account(server, arrive):
    player = arrive().open_game("/play/bunny-1")
    yield "account-guest", player.goto("/account/")
    yield "not-you", player.goto("/account/logout")
    player.goto("/account/signup").submit("Sign up", Username="tour", Password="short")
    player.sees("too short")
    yield "signup", player
    player.submit("Sign up", Password=PASSWORD)
    yield "home-signed-up", player
    for name, path in {"account": "", "password": "password", "delete": "delete"}.items():
        yield name, player.goto(f"/account/{path}")

    elsewhere = arrive().open_game("/play/bunny-2")
    elsewhere.quit()
    yield "reset", elsewhere.goto("/account/reset")
    yield "login", elsewhere.goto("/account/login")
    elsewhere.log_in("tour").sees("Was this you?")
    yield "merge", elsewhere


def classroom(server, arrive):
    teacher, pupil = arrive(), arrive()
    code = teacher.host_a_race("cruncher-combo", "Start a class room")
    teacher.press("Class list")
    teacher.page.get_by_role("textbox").fill("\n".join(PUPILS))
    yield "class-list", teacher
    teacher.press("Save")
    screen = arrive(PROJECTOR, window_of=teacher).goto(f"/r/{code}/screen")
    with Crowd(server.url) as crowd:
        crowd.join(code, 34, PUPILS[1:])
        pupil.join(code).sees("Tap your name")
        yield "class-roll-call", pupil
        pupil.press(PUPILS[0])
        teacher.sees("36 people")
        yield "class-teacher", teacher
        yield "class-pupil", pupil
        yield "screen-class-lobby", screen
        teacher.press("Start: fresh dice")
        crowd.play(most_moves=9)
        yield "class-teacher-race", teacher
        yield "screen-class-race", screen
        crowd.play()
        pupil.at_table().quit()
        screen.page.locator(".podium").wait_for()
        yield "screen-class-finish", screen
        yield "class-pupil-finish", pupil
        yield "class-teacher-finish", teacher
        screen.press("Debrief")
        screen.sees("Where the room split")
        yield "screen-class-debrief", screen
        yield "debrief-teacher", teacher.goto(f"/r/{code}/debrief/1")


def crowds(server, arrive, sizes=(2, 8, 35, 200)):
    host = arrive()
    code = host.host_a_race("cruncher-easy")
    host.page.get_by_role("combobox", name="Dice").select_option("fresh")
    host.page.get_by_role("combobox", name="Bots").select_option("2")
    screen = arrive(PROJECTOR).goto(f"/r/{code}/screen")
    with Crowd(server.url) as crowd:
        for size in sizes:
            crowd.join(code, size - 1)
            screen.sees(f"{size} racers")
            yield f"screen-{size}-lobby", screen
            host.press("Start: fresh dice")
            crowd.play(most_moves=12)
            host.at_table().play(until=lambda game: game["done"] > 3)
            yield f"screen-{size}-race", screen
            yield f"race-of-{size}", host
            crowd.play()
            host.play().sees("Share the race")
            yield f"screen-{size}-finish", screen
            yield f"standings-of-{size}", host
            screen.press("Debrief")
            screen.sees("Where the room split")
            yield f"screen-{size}-debrief", screen


def admin(server, arrive):
    cheat, moderator = arrive(), arrive()
    code = cheat.host_a_race()
    cheat.rename("Smelly")
    moderator.join(code).manage("Smelly", "Report", "Send")
    situations.win_like_a_script(server, cheat, "cruncher-combo")
    winner = arrive(window_of=cheat).open_game("/play/cruncher-combo")
    winner.sees("a moderator will check it")
    yield "result-held", winner

    token = server.python("from moderation import staff; print(staff.first_admin_token())")
    yield "first-admin", moderator.goto(f"/setup/{token}")
    moderator.submit("Make me the administrator", Username="volunteer", Password=PASSWORD)
    yield "admin-front", moderator
    moderator.press(moderator.page.get_by_role("button", name="Ban").first)
    yield "admin-ban", moderator
    moderator.goto(f"/admin/games/game/{winner.game['id']}/change/")
    yield "admin-game", moderator
    moderator.follow("Show it anyway")
    yield "admin-replay", moderator
    moderator.goto("/admin/").follow(code)
    yield "admin-room", moderator
    moderator.press(moderator.page.locator(".attention").get_by_role("link", name="Smelly"))
    yield "admin-player", moderator


def trouble(server, arrive):
    player = arrive()
    line = player.tap_the_line()
    line.blocked = True
    player.goto("/play/cruncher-easy").sees("Getting the dice ready")
    yield "loading", player
    player.sees("Live connections are blocked")
    yield "blocked", player
    line.blocked = False
    player.at_table()
    line.blocked = True
    line.cut()
    player.sees("Reconnecting")
    yield "reconnecting", player


LEGS = [
    first_visit,
    cruncher,
    bunny,
    challenge,
    coach,
    race,
    records,
    account,
    classroom,
    crowds,
    admin,
    trouble,
]
