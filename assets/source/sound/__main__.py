"""Writes the sounds and the music as Ogg Vorbis."""

import subprocess
from pathlib import Path

from .effects import EFFECTS
from .music import PIECES
from .synth import RATE, Wave, at_loudness

ASSETS = Path(__file__).resolve().parents[2]

# On Vorbis's scale of -1 to 10. An exported page carries all the audio, so it is kept small.
QUALITY = 1


def save(wave: Wave, path: Path, comment: str = "") -> None:
    path.parent.mkdir(exist_ok=True)
    source = ["-t", "f32", "-L", "-r", str(RATE), "-c", "1", "-"]
    # -R makes the stream's serial number, and so the file, the same on every run.
    command = ["sox", "-R", *source, "-C", str(QUALITY), "--comment", comment, str(path)]
    subprocess.run(command, input=wave.astype("<f4").tobytes(), check=True)


def main() -> None:
    for name, (wave, decibels) in EFFECTS.items():
        save(at_loudness(wave, decibels), ASSETS / "sounds" / f"{name}.ogg")
    for compose in PIECES:
        recordings, score = compose().finished()
        save(recordings, ASSETS / "music" / f"{compose.__name__}.ogg", score)


if __name__ == "__main__":
    main()
