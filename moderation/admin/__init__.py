"""Every page of the admin. Those that change things are thin callers of named actions."""

from moderation.admin import classes, games, log, players, reports, rooms, stats, words  # noqa: F401
