from django.dispatch import Signal

#: Sent with `player`, inside the transaction that changed them or ended a session of theirs.
player_changed = Signal()
