"""Backing up, restoring and upgrading real installations."""
