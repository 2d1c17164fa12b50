"""One person's games."""

from datetime import date, timedelta

from tests.browser import situations
from tests.browser.alone.held_line import HeldLine
from tests.browser.situations import came_to, hop, hop_until


def first_visit(server, arrive):
    visitor = arrive().goto("/")
    yield "home-new", visitor
    for game in ("cruncher", "cruncher-starter", "bunny"):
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
    player.press("Change level")
    yield "levels", player
    player.press("Close")
    player.press("Timer!")
    player.play(until=lambda game: game["done"] >= 3 and len(situations.results(game)) > 1)
    player.press(player.tile(situations.results(player.game)[0]))
    yield "cruncher-choosing", player
    player.make({"do": "crunch", "numbers": situations.results(player.game)[1:2]})
    yield "cruncher-slip", player
    player.play().sees("Place on this server")
    yield "cruncher-won", player
    player.press("More")
    yield "result-more", player

    player.open_game("/play/cruncher-hard").play(until=lambda game: game["done"] >= 6)
    player.make({"do": "pass"})
    yield "cruncher-bad-pass", player
    player.press("I Quit")
    yield "quit-dialog", player
    player.press("Yes, I quit")
    player.sees("Good try!")
    yield "cruncher-quit", player

    yield "cruncher-combo-before", player.open_game("/play/cruncher-combo")
    player.play(until=lambda game: game["done"] >= 3)
    yield "cruncher-combo", player
    yield "home-played", player.goto("/")
    yield "archive", player.goto("/archive")
    yesterday = date.fromisoformat(player.game["date"]) - timedelta(days=1)
    yield "old-daily", player.open_game(f"/play/cruncher-hard/{yesterday}")
    yield "old-daily-bunny", player.open_game(f"/play/bunny-1/{yesterday}")
    player.quit()
    player.sees("An old daily")
    yield "old-daily-result", player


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
    player.open_game("/play/bunny-1").play()
    yield "challenge-daily", friend.open_game(f"/g/{player.game['id']}")
    server.python(f"Game.objects.filter(pk={player.game['id']!r}).update(void=True)")
    player.open_game("/play/bunny-1").sees("A moderator has voided")
    yield "result-voided", player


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
    hop_until(player, 2, came_to("short"))
    player.sees("You used hints")
    yield "hint-bunny-round", player

    for mode in ("cruncher-hard", "bunny-2"):
        game_id = situations.play_carelessly(server, player, mode)
        player.goto(f"/g/{game_id}/review").sees("The move that mattered most")
        yield f"review-{mode}", player
        player.press("Show me")
        yield f"review-{mode}-step", player


def trouble(server, arrive):
    player = arrive()
    line = player.tap_the_line()
    line.blocked = True
    player.goto("/play/cruncher-easy").sees("Getting the dice ready")
    yield "loading", player
    player.sees("Live connections are blocked")
    yield "blocked", player
    line.blocked = False
    player.at_panel()
    line.blocked = True
    line.cut()
    player.sees("Reconnecting")
    yield "reconnecting", player
    player.press("Roll Dice")
    player.sees("Sending")
    yield "sending", player

    player = arrive()
    HeldLine(player).broken = {"move"}
    player.open_game("/play/cruncher-easy").press("Roll Dice")
    player.sees("Something went wrong")
    yield "server-error", player
