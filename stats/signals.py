from django.dispatch import Signal

#: Sent by `dicehop rebuild`, outside any transaction, for higher apps to work out their own.
rebuilding = Signal()
