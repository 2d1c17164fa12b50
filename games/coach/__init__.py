"""What every game's coach shares: reviews, bots and debrief records. It needs no Django."""
