"""Playing stored games without a socket. Moves and games are plain JSON, as on the wire."""

import msgspec

from core.refusals import Refusal
from games.actions.moves import MoveRequest, make_moves
from games.registry import parse_move
from games.state.lookups import find_game
from games.visibility import show_game
from tests.support.strategy import good_move

ROLL = {"do": "roll"}
PASS = {"do": "pass"}
RESTART = {"do": "restart"}
QUIT = {"do": "quit"}


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def seen(game_id):
    """Return the game as its own player sees it now."""
    game = find_game(game_id)
    return as_json(show_game(game.player_id, game, "http://testserver"))


def move_request(game_id, seq, move):
    return MoveRequest(find_game(game_id).player_id, game_id, seq, parse_move(move))


def play(game_id, *moves):
    """Make each move in turn and return the game, or raise the first refusal."""
    for move in moves:
        [answer] = make_moves([move_request(game_id, find_game(game_id).seq + 1, move)])
        if isinstance(answer, Refusal):
            raise answer
    return seen(game_id)


def play_well(game_id, moves):
    for _ in range(moves):
        play(game_id, good_move(seen(game_id)))
    return seen(game_id)


def win_badly(game_id):
    """Win a game of Cruncher in more rolls than `win` takes."""
    play(game_id, ROLL, *[PASS] * 20)
    return win(game_id)


def win(game_id, clock=None, pace=2):
    """With a clock, take `pace` seconds a move. A ranked win that takes no time is held."""
    game = seen(game_id)
    while game["status"] == "playing":
        if clock:
            clock.advance(pace)
        game = play(game_id, good_move(game))
    assert game["status"] == "won"
    return game
