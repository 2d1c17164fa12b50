"""Every control is pressed twice before its first answer arrives. See `table.py`."""
