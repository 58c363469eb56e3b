"""Finds and reads the recordings in a folder of speech."""

from pathlib import Path

import numpy as np
import numpy.typing as npt
import soundfile

SAMPLE_RATE = 16_000


def find(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".wav", ".flac"))


def read(path: Path) -> npt.NDArray[np.float32]:
    """The samples of a recording, mixed down to one channel."""
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    if rate != SAMPLE_RATE:
        raise SystemExit(f"{path}: the sample rate must be {SAMPLE_RATE} Hz, but is {rate} Hz")
    return np.asarray(samples.mean(axis=1), dtype=np.float32)
