"""Walks through every state of every page. The axe test and the screenshots both follow it.

Each leg yields the name of a state, with the person who is looking at it.
"""

from tests.browser import situations
from tests.browser.driver import PASSWORD
from tests.browser.situations import came_to, hop, hop_until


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
    player.play().sees("1 of 1")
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
    yield "race-finished-first", friend
    host.play()
    host.press("End race")
    yield "end-race-dialog", host
    host.press(host.page.locator("dialog[open]").get_by_role("button", name="End race"))
    host.sees("Next race")
    yield "standings", host
    yield "standings-unfinished", third

    host.page.get_by_role("combobox", name="Game").select_option("bunny-2")
    host.press("Remove Grandpa Joe")
    host.press("Remove")
    third.sees("has removed you")
    yield "removed", third
    host.press("Start: today's daily")
    for racer, done in ((friend, 5), (host, 3)):
        racer.sees("Pick a die")
        racer.play(until=lambda game, done=done: game["done"] >= done)
    host.play(until=lambda game: game["state"]["rolled"])
    yield "race-bunny", host


def records(server, arrive):
    player = arrive()
    yield "stats-empty", player.goto("/stats")
    yield "boards-empty", player.goto("/boards/bunny-3?board=fastest")
    player.host_a_race()
    situations.give_a_past(server, player)
    yield "stats-cruncher", player.goto("/stats/cruncher-easy")
    player.page.locator("#calendar").scroll_into_view_if_needed()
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


LEGS = [first_visit, cruncher, bunny, challenge, race, records, account, trouble]
