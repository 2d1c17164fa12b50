"""A player's own account: getting in and out, and moving, exporting or deleting their play."""
