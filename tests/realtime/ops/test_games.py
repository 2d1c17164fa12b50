import asyncio
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Move
from tests.support.playing import PASS, QUIT, RESTART, ROLL
from tests.support.refusals import dump_tables
from tests.support.sockets import in_database

EASY = "cruncher-easy"


@pytest.fixture
async def game(sam):
    return await sam.ok("game.start", mode=EASY, deal="daily")


async def test_a_new_game_of_cruncher_has_the_promised_shape(game):
    expected = {"mode": EASY, "seq": 0, "status": "playing", "count": 0, "ranked": True}
    expected |= {"timed": False, "elapsed_ms": None, "share": None, "last": None}
    state = {"dice": None, "open": list(range(13)), "good_passes": 0, "bad_passes": 0, "slips": 0}
    assert expected.items() <= game.items()
    assert state.items() <= game["state"].items()


async def test_a_new_game_of_bunny_has_the_promised_shape(sam):
    game = await sam.ok("game.start", mode="bunny-2", deal="fresh", timed=True)
    expected = {"count": 1, "ranked": False, "timed": True, "elapsed_ms": 0}
    state = {"columns": 8, "round": 1, "column": 1, "total": 0, "rolled": None, "sums": []}
    assert expected.items() <= game.items()
    assert (state | {"slips": 0}).items() <= game["state"].items()
    assert 20 <= game["state"]["goal"] <= 50


async def test_a_bad_pass_lists_what_was_missed_with_its_arithmetic(sam, game):
    game = await sam.move(game, ROLL)
    a, b = sorted(game["state"]["dice"])
    last = (await sam.move(game, PASS))["last"]
    assert last["outcome"] == "bad_pass"
    assert ([a + b], f"{a} + {b}") in [(miss["numbers"], miss["how"]) for miss in last["missed"]]


async def test_another_connection_finds_the_game_as_it_was_acknowledged(live, sam, game):
    game = await sam.move(game, ROLL, PASS)
    assert await in_database(Move.objects.count) == 2
    await sam.close()
    again = await live.another_tab(sam)
    assert await again.ok("game.start", mode=EASY, deal="daily") == game
    assert await again.ok("game.get", game=game["id"]) == game


async def test_an_earlier_daily_can_be_started_but_not_a_later_one(live, sam, game):
    live.clock.advance(days=1)
    earlier = await sam.ok("game.start", mode=EASY, deal="daily", date="2027-06-01")
    assert (earlier["id"], earlier["ranked"]) == (game["id"], False)
    for day in ("2027-05-31", "2027-06-03"):
        await sam.refused("deal.unavailable", "game.start", mode=EASY, deal="daily", date=day)


async def test_a_game_that_does_not_exist_is_not_found(sam):
    for game_id in ("a" * 12, "", "\0", "a" * 1000):
        await sam.refused("game.not_found", "game.get", game=game_id)
        await sam.refused("game.not_found", "move", game=game_id, seq=1, move=ROLL)


async def test_a_resent_move_is_acknowledged_with_the_present_game_even_after_the_end(sam, game):
    for move in (ROLL, PASS, QUIT):
        game = await sam.move(game, move)
        before = await in_database(dump_tables)
        assert await sam.ok("move", game=game["id"], seq=game["seq"], move=move) == game
        assert await sam.ok("move", game=game["id"], seq=1, move=ROLL) == game
        assert await in_database(dump_tables) == before


async def test_any_other_move_out_of_sequence_is_stale_and_brings_the_game(sam, game):
    game = await sam.move(game, ROLL)
    for seq in (1, 3, 0, -1, 2**63):
        reply = await sam.refused("move.stale", "move", game=game["id"], seq=seq, move=PASS)
        assert reply["game"] == game


async def test_the_refusals_of_a_move_come_in_their_stated_order(live, sam, game):
    """Everything is wrong with this move at first. Its faults are put right one by one."""
    kim, now = await live.guest(), timezone.now()

    async def then(error, socket, seq, **mended):
        await in_database(Game.objects.update, **mended)
        await socket.refused(error, "move", game=game["id"], seq=seq, move=RESTART)

    wrong = {"status": "quit", "ended_at": now, "go_at": now + timedelta(seconds=3)}
    await in_database(Game.objects.update, seq=5000)
    await then("game.not_found", kim, 9999, **wrong)
    await then("move.stale", sam, 9999, **wrong)
    await then("game.over", sam, 5001, **wrong)
    await then("game.too_long", sam, 5001, status="playing", ended_at=None)
    await in_database(Game.objects.update, seq=0)
    await then("race.not_started", sam, 1, go_at=timezone.now() + timedelta(seconds=3))
    await then("move.illegal", sam, 1, go_at=now)


async def test_resending_someone_elses_move_reveals_nothing(live, sam, game):
    await sam.move(game, ROLL)
    kim = await live.guest()
    reply = await kim.refused("game.not_found", "move", game=game["id"], seq=1, move=ROLL)
    assert "game" not in reply


async def test_what_no_page_would_send_is_illegal(sam, game):
    async def illegal(game, *moves):
        for move in moves:
            seq = game["seq"] + 1
            await sam.refused("move.illegal", "move", game=game["id"], seq=seq, move=move)

    await illegal(game, PASS, {"do": "pick", "die": 4})
    game = await sam.move(game, ROLL)
    gone = sum(game["state"]["dice"])
    game = await sam.move(game, {"do": "crunch", "numbers": [gone]})
    selections = [[], [0, 0], [13], [-1], [2**63], [gone]]
    await illegal(game, ROLL, *({"do": "crunch", "numbers": numbers} for numbers in selections))

    bunny = await sam.ok("game.start", mode="bunny-1", deal="fresh")
    await illegal(bunny, ROLL, {"do": "pick", "die": 6}, {"do": "sum", "total": 0})
    bunny = await sam.move(bunny, {"do": "pick", "die": 2})
    await illegal(bunny, RESTART, {"do": "sum", "total": -1}, {"do": "sum", "total": 1000})


async def test_of_two_tabs_moving_at_once_one_wins_and_the_other_catches_up(live, sam, game):
    tab = await live.another_tab(sam)
    game = await sam.move(game, ROLL)
    crunch = {"do": "crunch", "numbers": [sum(game["state"]["dice"])]}
    one, other = await asyncio.gather(
        sam.ask("move", game=game["id"], seq=2, move=PASS),
        tab.ask("move", game=game["id"], seq=2, move=crunch),
    )
    assert {one.get("error"), other.get("error")} == {None, "move.stale"}
    assert one["game"] == other["game"]
    assert await in_database(Move.objects.count) == 2
