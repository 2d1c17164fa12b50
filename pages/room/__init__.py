"""What a room remembers: today's results, past races, their debriefs, wins, and the CSV."""
