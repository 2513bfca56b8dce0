"""Draws the example game: `python3 -m moth_hill`, from the folder above this one."""
