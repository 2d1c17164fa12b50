"""What the tests stand on: real servers, scripted players, and ways to play."""
