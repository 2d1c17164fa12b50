from django.utils import timezone

from tests.support.playing import ROLL

EASY = "cruncher-easy"


async def test_a_ping_gives_the_servers_clock_and_build(sam, settings):
    reply = await sam.ask("ping", unknown_field=[1, {}])
    assert (reply["now"], reply["build"]) == (timezone.now().timestamp() * 1000, settings.BUILD)


async def test_requests_sent_at_once_are_each_answered_in_order(sam):
    game = await sam.ok("game.start", mode=EASY, deal="fresh")
    requests = [
        {"id": "slow", "op": "game.start", "mode": "bunny-3", "deal": "fresh"},
        {"id": 0, "op": "ping"},
        {"id": 2.5, "op": "move", "game": game["id"], "seq": 1, "move": ROLL},
        {"id": -1, "op": "dance"},
        {"id": 9, "op": "game.get", "game": game["id"]},
    ]
    for request in requests:
        await sam.send(request)
    replies = [await sam.reply() for _ in requests]
    assert [reply["id"] for reply in replies] == [request["id"] for request in requests]
    assert replies[-1]["game"]["seq"] == 1


async def test_a_frame_with_no_id_to_read_is_refused_under_a_null_id(sam):
    nested = '{"op": "dance", "x": ' + "[" * 2000 + "]" * 2000 + "}"
    for frame in ["", "ping", "[]", "7", "null", "{}", '{"id": 1', '{"id": {}}', b"{}", nested]:
        await sam.send(frame)
        reply = await sam.reply()
        assert (reply["id"], reply["ok"], reply["error"]) == (None, False, "request.malformed")


async def test_unknown_words_and_wrong_types_are_malformed(sam):
    game = await sam.ok("game.start", mode=EASY, deal="fresh")
    await sam.ok("room.create", mode=EASY)
    start, move = {"mode": EASY, "deal": "daily"}, {"game": game["id"], "seq": 1, "move": ROLL}
    bad_moves = [
        None,
        "roll",
        {},
        {"do": "cheat"},
        {"do": "crunch"},
        {"do": "crunch", "numbers": 4},
        {"do": "crunch", "numbers": [True]},
        {"do": "crunch", "numbers": ["4"]},
        {"do": "pick", "die": "20"},
        {"do": "sum", "total": 1.5},
        {"do": "sum", "total": True},
    ]
    for op, fields in [
        ("dance", {}),
        (None, {}),
        ("game.start", {"mode": EASY}),
        ("game.start", start | {"mode": "chess"}),
        ("game.start", start | {"mode": None}),
        ("game.start", start | {"deal": "auto"}),
        ("game.start", start | {"date": "2027-02-30"}),
        ("game.start", start | {"timed": 1}),
        ("game.get", {"game": 7}),
        ("move", move | {"seq": True}),
        ("move", move | {"seq": "1"}),
        *(("move", move | {"move": bad}) for bad in bad_moves),
        ("room.create", {}),
        ("room.create", {"mode": "chess"}),
        ("room.create", {"mode": EASY, "deal": "stacked"}),
        ("room.join", {"code": 123456}),
        ("room.join", {"code": sam.room["code"], "watch": "yes"}),
        ("room.choose", {"mode": "chess"}),
        ("room.kick", {}),
    ]:
        await sam.refused("request.malformed", op, **fields)
