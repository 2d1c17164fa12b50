from django.dispatch import Signal

#: Sent with `steps`, a list of `games.replay.Step`, inside the transaction that stores them.
games_moved = Signal()
