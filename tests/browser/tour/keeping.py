"""Records, accounts and the admin."""

from tests.browser import situations
from tests.browser.driver import PASSWORD


def records(server, arrive):
    player = arrive()
    yield "stats-empty", player.goto("/stats")
    yield "leaderboard-empty", player.goto("/boards/bunny-3?board=fastest")
    player.host_a_race()
    situations.give_a_past(server, player)
    yield "stats-cruncher", player.goto("/stats/cruncher-easy")
    yield "stats-calendar", player
    yield "stats-bunny", player.goto("/stats/bunny-1")
    for kind in ("day", "week", "fastest"):
        yield f"leaderboard-{kind}", player.goto(f"/boards/cruncher-easy?board={kind}")
    yield "leaderboard-points", player.goto("/boards/bunny-1?board=points")
    player.press(player.page.get_by_label("Whose results").get_by_role("link").last)
    yield "leaderboard-room", player


def account(server, arrive):
    player = arrive().open_game("/play/bunny-1")
    yield "account-guest", player.goto("/account/")
    player.follow("Language")
    yield "languages", player
    player.goto("/account/signup").submit("Sign up", Username="tour", Password="short")
    player.page.locator(".errorlist").wait_for()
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


def players(server, arrive):
    tablet = arrive()
    yield "players-none", tablet.goto("/players")
    for name in ("Grandpa Joe", "Zoë", "Kit"):
        tablet.goto("/players/add").submit("Start playing", Name=name).sees(f"playing as {name}")
    tablet.open_game("/play/bunny-1").quit()
    yield "home-shared", tablet.goto("/")
    yield "players", tablet.goto("/players")
    yield "add-player", tablet.goto("/players/add")
    yield "remove-player", tablet.goto(f"/players/{tablet.id}/remove")
    yield "no-card-yet", tablet.goto("/account/card")
    tablet.press("Make my card")
    yield "own-card", tablet
    code = tablet.page.locator(".digits").inner_text()
    phone = arrive().goto("/card").submit("Next", **{"The code on your card": "123"})
    yield "type-card", phone
    yield "card", phone.submit("Next", **{"The code on your card": code})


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
