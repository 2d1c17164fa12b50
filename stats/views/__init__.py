"""Statistics, leaderboards and a race's debrief."""
