"""Makes assets/sounds/ and assets/music/. Run `python3 -m sound` in assets/source; it needs numpy and sox."""
