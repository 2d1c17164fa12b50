"""The WebSocket: its protocol and ops, and the hub that pushes changes to it."""
