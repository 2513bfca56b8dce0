"""Draws every picture in assets/. Run `python3 -m assets.source.art`."""
