from django.dispatch import Signal

#: Sent with `player`, inside the transaction that changed them.
player_changed = Signal()

#: Sent with `player_ids`, inside the transaction that ended a session of each.
players_signed_out = Signal()
