"""Who's playing, signing up, logging in, and a player's own pages."""
