"""Writes layered, tagged frames as an Aseprite file."""

import struct
import zlib

from PIL import Image

# A tag's milliseconds a frame, and its frames, each with a picture for every layer.
Tags = dict[str, tuple[int, list[list[Image.Image]]]]


def sized(body: bytes) -> bytes:
    return struct.pack("<I", len(body) + 4) + body


def text(words: str) -> bytes:
    return struct.pack("<H", len(words)) + words.encode()


def cel(layer: int, picture: Image.Image) -> bytes:
    left, top, right, bottom = picture.getbbox() or (0, 0, 1, 1)
    head = struct.pack("<HHhhBH7xHH", 0x2005, layer, left, top, 255, 2, right - left, bottom - top)
    return sized(head + zlib.compress(picture.crop((left, top, right, bottom)).tobytes(), 9))


def encode(layers: list[str], tags: Tags) -> bytes:
    frames = [(duration, pictures) for duration, run in tags.values() for pictures in run]
    listed, first = b"", 0
    for name, (_, run) in tags.items():
        listed += struct.pack("<HH13x", first, first + len(run) - 1) + text(name)
        first += len(run)
    opening = [sized(struct.pack("<HH10xB3x", 0x2004, 3, 255) + text(name)) for name in layers]
    opening.append(sized(struct.pack("<HH8x", 0x2018, len(tags)) + listed))

    body = struct.pack("<5HIH", 0xA5E0, len(frames), *frames[0][1][0].size, 32, 1, 100).ljust(124, b"\0")
    for number, (duration, pictures) in enumerate(frames):
        chunks = (opening if number == 0 else []) + [cel(layer, it) for layer, it in enumerate(pictures)]
        body += sized(struct.pack("<3H2xI", 0xF1FA, len(chunks), duration, len(chunks)) + b"".join(chunks))
    return sized(body)
