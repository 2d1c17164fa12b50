"""Every write to the summaries."""
