"""The database beneath the ORM: plain SQL for the hot path, and outages."""
