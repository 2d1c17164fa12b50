"""Tests that start real processes, and reach them only as a host or a player can."""
