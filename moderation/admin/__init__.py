"""The admin pages that change things. Each is a thin caller of named actions."""

from moderation.admin import games, log, players, reports, rooms, words  # noqa: F401
