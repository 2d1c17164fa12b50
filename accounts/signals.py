from django.dispatch import Signal

#: Sent with `player`, inside the transaction that changed them or ended a session of theirs.
player_changed = Signal()

#: Sent with `player_ids`, inside the transaction that ended all their sessions.
players_signed_out = Signal()
