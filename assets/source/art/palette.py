"""The colours. Each has a one-letter name, which is how the drawings spell it."""

CLEAR = "."

# Ramps run from dark to light, and from cool to warm as they brighten.
COLOURS = {
    # stone and night
    "k": "181425",
    "n": "262140",
    "d": "3a375c",
    "s": "565882",
    "g": "8286a8",
    "l": "b6bdd4",
    "w": "fff8ec",
    # earth and wood
    "1": "3a2233",
    "2": "5e363b",
    "3": "8f5540",
    "4": "c08552",
    "5": "eabd7c",
    # fire and skin
    "m": "9c2c48",
    "r": "e2483d",
    "o": "f59e31",
    "y": "ffe066",
    "p": "ff9aa6",
    "e": "e09574",
    "f": "ffd9b4",
    # leaves
    "A": "1f4a48",
    "B": "2f7a4d",
    "C": "5cab4a",
    "D": "aeda55",
    # cloth and sky
    "E": "283c74",
    "F": "3a72b8",
    "G": "6cb8ea",
    "H": "9fd8f2",
    "K": "d6f0f4",
    # haze and crystal
    "P": "1b3340",
    "Q": "2a6260",
    "J": "5c9f9b",
    "I": "86c2b8",
    "T": "3fd6c4",
    "V": "623c84",
    "W": "b070d0",
}

# The only colours that let what is behind show through: lamplight, faint and strong; water and its ripples.
GLOWS = {"-": "ffb45c14", "+": "ffb45c2c", "~": "2a7fe064", "*": "8cdcff80"}

RGBA = {
    CLEAR: bytes(4),
    **{name: bytes.fromhex(code) for name, code in GLOWS.items()},
    **{name: bytes.fromhex(code + "ff") for name, code in COLOURS.items()},
}
