"""Choosing moves from a game as the socket shows it, knowing nothing that a player doesn't."""

import msgspec

from games.bunny.rules import BunnyState, Hop
from games.cruncher.rules import CruncherState
from games.registry import MODES


def good_move(game):
    """The reference player's move, which wins every deal since deals are vetted by it."""
    mode, board = game["mode"], game["state"]
    if mode.startswith("cruncher"):
        dice = tuple(board["dice"] or ())
        state = CruncherState(open=tuple(board["open"]), faces=dice, throws=int(bool(dice)))
    else:
        state = BunnyState(
            goal=board["goal"],
            hops=tuple(Hop(**hop) for hop in board["hops"]),
            rolled=board["rolled"] and Hop(**board["rolled"]),
        )
    move = MODES[mode].reference.choose(MODES[mode].rules, state)
    return msgspec.json.decode(msgspec.json.encode(move))
