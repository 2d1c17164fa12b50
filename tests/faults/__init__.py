"""Real servers, hurt on purpose, under racers who remember every move they saw accepted."""
