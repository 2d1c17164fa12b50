"""Changes to rooms. `rooms.permissions` says which of them check the caller's rights."""
