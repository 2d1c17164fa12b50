"""Merging, exporting and deleting a player.

These span the apps. Each app that stores anything about a player does its own part, in a
`player_data` module; `parts` finds them, and a system check fails if one is missing."""
