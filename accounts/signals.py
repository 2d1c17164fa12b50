from django.dispatch import Signal

#: Sent with `player`, inside the transaction that changed their name or their ban.
player_changed = Signal()
