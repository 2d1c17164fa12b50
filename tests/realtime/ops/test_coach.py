"""Reviews and hints on the socket, and who may have them."""

import pytest

from games.models import Game
from games.registry import MODES
from stats.actions.rebuild import rebuild_player
from stats.figures import points_of, tally_of, times_of
from stats.models import LeaderboardEntry
from tests.support.playing import PASS, QUIT, RESTART, ROLL
from tests.support.processes import hard_table
from tests.support.sockets import in_database
from tests.support.strategy import good_move


async def follow_hints(socket, game):
    while game["status"] == "playing":
        reply = await socket.ask("game.hint", game=game["id"])
        assert reply["ok"] or reply["error"] == "hint.no_choice"
        game = await socket.move(game, reply.get("best") or good_move(game))
    return game


@pytest.mark.parametrize("mode", MODES)
async def test_following_every_hint_makes_par_at_no_cost_and_sets_no_record(
    sam, coaches, mode, settings
):
    settings.RATE_LIMITS = False
    game = await follow_hints(sam, await sam.ok("game.start", mode=mode, deal="fresh", timed=True))

    review = await sam.ok("game.review", game=game["id"])
    assert game["par"] == review["par"] == game["count"]
    assert {move["cost"] for move in review["moves"]} == {0}
    assert game["hinted"]
    assert f", with hints · Par {game['par']}" in game["share"]
    tally = await in_database(tally_of, sam.player, mode)
    assert (tally.won, tally.best_count) == (1, None)
    assert (await in_database(times_of, sam.player, mode)).wins == 0
    assert (await in_database(points_of, sam.player, mode, None)).total == 0


@pytest.mark.parametrize("has_other_points", [False, True])
async def test_a_hint_takes_back_that_games_points_and_no_others(sam, has_other_points):
    async def earn():
        game = await sam.ok("game.start", mode="bunny-2", deal="fresh")
        game = await sam.move(game, {"do": "pick", "die": 4})
        return await sam.move(await sam.move(game, good_move(game)), RESTART)

    def summaries():
        return list(LeaderboardEntry.objects.values_list("mode", "day", "points"))

    kept = (await earn())["last"]["points"] if has_other_points else 0
    game = await earn()
    for _ in range(2):
        await sam.ok("game.hint", game=game["id"])

    live = await in_database(summaries)
    assert [points for _mode, _day, points in live] == [kept] * has_other_points
    await in_database(rebuild_player, sam.player)
    assert await in_database(summaries) == live


async def test_hints_are_refused_outside_solo_practice_and_mark_nothing(live, sam):
    kim = await live.guest()
    practice = await sam.ok("game.start", mode="bunny-1", deal="fresh")
    daily = await sam.ok("game.start", mode="bunny-1", deal="daily")
    challenge = await kim.ok("game.start", mode="bunny-1", deal="fresh", same_as=practice["id"])

    await sam.refused("hint.not_practice", "game.hint", game=daily["id"])
    await kim.refused("hint.not_practice", "game.hint", game=challenge["id"])
    await kim.refused("game.not_found", "game.hint", game=practice["id"])
    await kim.refused("game.not_found", "game.hint", game="\0")
    practice = await sam.move(practice, {"do": "pick", "die": 4})
    await sam.refused("hint.no_choice", "game.hint", game=practice["id"])
    await sam.move(practice, QUIT)
    await sam.refused("game.over", "game.hint", game=practice["id"])


async def test_a_review_and_par_come_only_once_your_own_game_has_ended(live):
    quick, slow = await live.race()
    watcher = await live.joiner(quick, watch=True)
    own, rivals = await quick.race_game(), await slow.race_game()
    rivals = await slow.move(rivals, ROLL, PASS)
    assert (await quick.move(own, ROLL, PASS, QUIT))["par"] > 0

    assert (await slow.ok("game.get", game=rivals["id"]))["par"] is None
    for socket, game in ((slow, rivals), (slow, own), (watcher, own)):
        await socket.refused("game.hidden", "game.review", game=game["id"])
    await quick.refused("game.not_found", "game.review", game="nothing")
    for game in (own, rivals):
        [judged] = (await quick.ok("game.review", game=game["id"]))["moves"]
        assert judged["seq"] == 2
        assert judged["cost"] > 1

    await quick.ok("room.end")
    assert (await watcher.ok("game.review", game=own["id"]))["par"] > 0
    await slow.refused("game.hidden", "game.review", game=rivals["id"])


async def test_a_restart_that_gave_up_a_chance_is_listed_apart_from_the_picks(sam):
    game = await sam.ok("game.start", mode="bunny-1", deal="fresh")
    await sam.move(game, RESTART, {"do": "pick", "die": 4}, QUIT)
    review = await sam.ok("game.review", game=game["id"])
    assert [[move["seq"] for move in review[key]] for key in ("restarts", "moves")] == [[1], [2]]
    assert review["choice"] >= 1


async def test_hard_is_played_as_usual_while_its_coach_is_being_prepared(sam, request):
    game = await sam.move(await sam.ok("game.start", mode=hard_table.MODE, deal="fresh"), ROLL)
    await sam.refused("coach.preparing", "game.hint", game=game["id"])
    game = await sam.win(game)
    assert (game["par"], game["hinted"], "Par" in game["share"]) == (None, False, False)
    refusal = await sam.refused("coach.preparing", "game.review", game=game["id"])
    assert "being prepared" in refusal["message"]

    request.getfixturevalue("coaches")
    par = (await sam.ok("game.review", game=game["id"]))["par"]
    assert f"Par {par}" in (await sam.ok("game.get", game=game["id"]))["share"]
    assert await in_database(lambda: Game.objects.get().par) == par
