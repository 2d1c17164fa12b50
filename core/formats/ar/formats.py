DECIMAL_SEPARATOR = "."  # As browsers write it beside the digits 0–9, and so as our scripts do.
