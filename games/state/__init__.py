"""Reading deals and games. Nothing here changes one."""
