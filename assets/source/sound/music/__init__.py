"""The pieces. Every main tune opens with the same figure: three steps up a scale, then a leap."""

from .belfry import belfry
from .clouds import clouds
from .finale import finale
from .harbour import harbour
from .mine import mine
from .orchard import orchard
from .title import title

PIECES = (title, orchard, mine, belfry, harbour, finale, clouds)
