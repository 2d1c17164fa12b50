"""Dicehop with one more migration, as its next release might have."""
