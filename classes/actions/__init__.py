"""Changes to classes. Those that take a `Room` expect their caller to hold its lock."""
