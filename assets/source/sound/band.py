"""How each instrument is recorded and played."""

from . import instruments
from .song import Player

OCARINA = Player(instruments.ocarina, 1.6, fade=0.09, echo=0.13, span=19)
FIDDLE = Player(instruments.fiddle, 1.6, fade=0.1, echo=0.12, span=19)
ACCORDION = Player(instruments.accordion, 1.4, wet=0.15, fade=0.06, span=16)
HORN = Player(instruments.horn, 1.7, fade=0.1, echo=0.1, span=19)
STRINGS = Player(instruments.strings, 2.9, wet=0, fade=0.35, span=16)

GUITAR = Player(instruments.guitar, 1.0, fade=0.25, span=19)
HARP = Player(instruments.harp, 1.2, wet=0.35, fade=0.6)
PIZZICATO = Player(instruments.pizzicato, 0.5, wet=0.35, span=19)
BASS = Player(instruments.bass, 1.4, wet=0, fade=0.05, span=26)

KALIMBA = Player(instruments.kalimba, 1.4, wet=0.45, echo=0.18, span=19)
MARIMBA = Player(instruments.marimba, 0.5, span=19)
MUSIC_BOX = Player(instruments.music_box, 1.3, wet=0.35, span=19)
GLOCKENSPIEL = Player(instruments.glockenspiel, 1.1, wet=0.35, span=19)
BELL = Player(instruments.church_bell, 2.6)
DRIP = Player(instruments.drip, 0.6, wet=0.6, echo=0.4)

KICK = Player(instruments.kick, 0.22, wet=0)
SNARE = Player(instruments.snare, 0.28, wet=0.2)
TOM = Player(instruments.tom, 0.4)
TIMPANI = Player(instruments.timpani, 0.9)
HAT = Player(instruments.hat, 0.06, wet=0)
SHAKER = Player(instruments.shaker, 0.09, wet=0)
TAMBOURINE = Player(instruments.tambourine, 0.22, wet=0.1)
CYMBAL = Player(instruments.cymbal, 1.2, wet=0)
ANVIL = Player(instruments.anvil, 0.7, wet=0.5)
WOODBLOCK = Player(instruments.woodblock, 0.2)
SURF = Player(instruments.surf, 1.3, wet=0)
