"""Choosing moves from a game as the socket shows it, knowing nothing that a player doesn't."""

import msgspec

from games.coach.references import REFERENCES
from games.rules.bunny import BunnyState, Hop
from games.rules.cruncher import CruncherState
from games.rules.modes import MODES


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
    move = REFERENCES[mode].choose(MODES[mode], state)
    return msgspec.json.decode(msgspec.json.encode(move))
