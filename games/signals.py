from django.dispatch import Signal

#: Sent with `steps`, a list of `games.state.replay.Step`, inside the transaction that stores them.
games_moved = Signal()

#: Sent with `game` just before `games_moved`, once its moves can be read from the database.
game_ended = Signal()

#: Sent with `game`, locked, just before it is marked as hinted.
game_hinted = Signal()

#: Sent with `games`, locked, which a merge is about to leave out.
games_dropped = Signal()
