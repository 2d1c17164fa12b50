"""What a room remembers: today's results, past races, the table of wins, and the CSV."""
