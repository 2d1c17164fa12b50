"""What a room's races, matches and dailies came to, and who may be named in them."""
