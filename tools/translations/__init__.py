"""Keeps the translations in step with the source, with none of gettext's own programs."""
