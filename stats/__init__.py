"""Summaries of play, streaks and leaderboards. All of it can be rebuilt from the moves."""
