"""`dicehop serve`: preparing, listening, the Daphne subclass, workers and shutting down."""
