"""Every control is pressed twice before its first answer arrives. `table.py` says how to add one."""
