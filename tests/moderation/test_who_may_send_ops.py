"""Who may do what on the socket."""

import pytest

from realtime.ops import HANDLERS
from tests.moderation.scene import ROLES, gather
from tests.support.players import log_in
from tests.support.sockets import in_database

OK, OUTSIDE, NOT_HOST = "ok", "room.not_joined", "room.not_host"
NOT_THEIRS, HIDDEN = "game.not_found", "game.hidden"


def row(stranger, member, watcher, host):
    """A ban closes the socket whatever is asked, and moderating gives no rights on it."""
    return dict(zip(ROLES, (stranger, member, watcher, host, 4403, stranger), strict=True))


ANYONE = row(OK, OK, OK, OK)
SEATED = row(OUTSIDE, OK, OK, OK)
HOST = row(OUTSIDE, NOT_HOST, NOT_HOST, OK)
ITS_PLAYER = row(NOT_THEIRS, OK, NOT_THEIRS, NOT_THEIRS)
LOBBY, RACE, CLASS = {}, {"racing": True}, {"is_class": True}
#: GAME is the member's game in the race, and RIVAL is another racer.
OPS = {
    "ping": (LOBBY, {}, ANYONE),
    "game.start": (LOBBY, {"mode": "bunny-1", "deal": "fresh"}, ANYONE),
    "room.create": (LOBBY, {"mode": "bunny-1"}, ANYONE),
    "room.join": (LOBBY, {"code": "CODE"}, ANYONE),
    "room.leave": (LOBBY, {}, SEATED),
    "room.react": (LOBBY, {"reaction": "nice"}, SEATED),
    "room.choose": (LOBBY, {"mode": "bunny-2"}, HOST),
    "room.start": (LOBBY, {}, HOST),
    "room.set": (LOBBY, {"locked": True}, HOST),
    "room.new_code": (LOBBY, {}, HOST),
    "room.close": (LOBBY, {}, HOST),
    "room.members": (LOBBY, {}, HOST),
    "room.kick": (LOBBY, {"player": "RIVAL"}, HOST),
    "room.readmit": (LOBBY, {"player": "RIVAL"}, HOST),
    "room.rename": (LOBBY, {"player": "RIVAL", "name": "Kim"}, HOST),
    "room.hand_over": (LOBBY, {"player": "RIVAL"}, HOST),
    "room.level": (LOBBY, {"player": "RIVAL", "mode": "bunny-2"}, HOST),
    "room.levels": (LOBBY, {"players": ["RIVAL"], "mode": "bunny-2"}, HOST),
    "room.team": (LOBBY, {"player": "RIVAL", "team": 1}, HOST | {"host": "room.no_team"}),
    "room.deal_teams": (LOBBY, {}, HOST),
    "match.pause": (LOBBY, {"paused": True}, HOST | {"host": "race.not_running"}),
    "match.end": (LOBBY, {}, HOST),
    "match.start": (LOBBY, {"modes": ["bunny-1", "bunny-2"]}, HOST),
    "game.get": (RACE, {"game": "GAME"}, row(HIDDEN, OK, HIDDEN, HIDDEN)),
    "game.ghosts": (RACE, {"game": "GAME"}, ITS_PLAYER),
    "game.review": (RACE, {"game": "GAME"}, row(HIDDEN, HIDDEN, HIDDEN, HIDDEN)),
    "game.hint": (RACE, {"game": "GAME"}, ITS_PLAYER | {"member": "hint.not_practice"}),
    "move": (RACE, {"game": "GAME", "seq": 1, "move": {"do": "pick", "die": 4}}, ITS_PLAYER),
    "room.spectate": (RACE, {"games": ["GAME"]}, row(OUTSIDE, OK, HIDDEN, HIDDEN)),
    "room.extend": (RACE, {"minutes": 1}, HOST),
    "room.end": (RACE, {}, HOST),
    "class.claim": (CLASS, {"name": "Ada"}, SEATED),
    "class.undo": (CLASS, {"player": "RIVAL"}, HOST),
    "class.register": (CLASS, {}, HOST),
    "class.mend": (CLASS, {"tap": 0, "pupil": "RIVAL"}, HOST | {"host": "player.not_found"}),
    "class.free": (CLASS, {"pupil": "RIVAL"}, HOST | {"host": "player.not_found"}),
    "class.answer": (CLASS, {"ask": 0, "agree": True}, HOST),
    "class.end": (CLASS, {}, HOST),
    "homework.next": (CLASS, {"homework": "RIVAL"}, row(*["homework.not_found"] * 4)),
}


def test_every_op_has_a_row():
    assert set(OPS) == {request.__struct_config__.tag for request in HANDLERS}


def set_scene(clock, role, scene):
    party = gather(clock, **scene)
    words = {"CODE": party.room.code, "RIVAL": party.ids["rival"], "GAME": party.game("member")}
    return log_in(party.ids[role]), words


def filled(value, words):
    if isinstance(value, list):
        return [filled(item, words) for item in value]
    return words.get(value, value) if isinstance(value, str) else value


@pytest.mark.parametrize("role", ROLES)
async def test_each_op_is_answered_as_the_table_says(live, role):
    answers, standing = {}, None
    for op, (scene, fields, _) in OPS.items():
        if scene is not standing:
            cookie, words = await in_database(set_scene, live.clock, role, scene)
            socket = await live.open(cookie)
            if role in ("member", "watcher", "host"):
                await socket.ok("room.join", code=words["CODE"])
        if role == "banned":
            await socket.send({"id": 1, "op": op, **fields})
            answers[op] = await socket.closed()
            assert [message.get("push") for message in socket.messages] == ["banned"]
        else:
            reply = await socket.ask(op, **{k: filled(v, words) for k, v in fields.items()})
            answers[op] = reply.get("error", OK)
        standing = None if answers[op] == OK else scene  # Only a refusal leaves it as it was.

    assert answers == {op: expected[role] for op, (_, _, expected) in OPS.items()}
