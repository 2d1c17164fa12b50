"""Players made of arithmetic. Like the rules, they know nothing of Django."""
