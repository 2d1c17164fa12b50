from django.dispatch import Signal

#: Sent with `room_id`, inside the transaction that changed anything about it but progress.
room_changed = Signal()
