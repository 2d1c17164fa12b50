"""Every write to a room. `rooms.permissions` says which of them check the caller's rights."""
