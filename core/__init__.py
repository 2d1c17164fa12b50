"""What every app needs: refusals, ids, the clock, links, throttles, files and plain SQL."""
