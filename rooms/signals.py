from django.dispatch import Signal

#: Sent with `room_id`, inside the transaction that changed anything about it but progress.
room_changed = Signal()

#: Sent with `room_id`, `player_id` and `reaction`. A reaction is never stored.
player_reacted = Signal()
