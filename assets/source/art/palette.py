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
    # half steps, for what must stay quiet: between k, n, d and s, and between k, 1, 2 and 3
    "j": "1f1a32",
    "c": "302c4e",
    "h": "48476f",
    "0": "2a1b2c",
    "6": "4c2c37",
    "7": "75453e",
    # granite and deep water
    "x": "272e40",
    "9": "1b2030",
    "8": "212738",
    "i": "43384a",
    "z": "564856",
    "#": "6e5c52",
    "=": "635249",
    "q": "3c4854",
    "t": "637270",
    "u": "98a28c",
    "v": "dad6b0",
    "a": "24485e",
    "b": "356c80",
    # dusk and cloud
    "U": "45306a",
    "X": "8f4a84",
    "Y": "c9607a",
    "Z": "f28c68",
    "S": "7d74c4",
    "M": "8f86d2",
    "O": "a99ce0",
    "L": "c6b9f0",
    "N": "f6d8ec",
    "R": "4f94d4",
}

# The only colours that let what is behind show through: lamplight, faint and strong; water and its ripples.
GLOWS = {"-": "ffb45c14", "+": "ffb45c2c", "~": "2a7fe064", "^": "1a78a878", "*": "8cdcff80"}

RGBA = {
    CLEAR: bytes(4),
    **{name: bytes.fromhex(code) for name, code in GLOWS.items()},
    **{name: bytes.fromhex(code + "ff") for name, code in COLOURS.items()},
}
