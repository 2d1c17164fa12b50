"""Where people wait: arriving, logging in, downloading, and after years of play."""
