"""Labelled speech, held in memory as one long run of frames."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

import recordings
from features import power_spectra
from phones import PHONES, visemes_of


@dataclass(frozen=True)
class Corpus:
    """Each tensor has a row for each frame."""

    power: Tensor
    phones: Tensor
    visemes: Tensor

    def __len__(self) -> int:
        return len(self.phones)

    def __getitem__(self, frames: Tensor) -> "Corpus":
        return Corpus(self.power[frames], self.phones[frames], self.visemes[frames])


def join(parts: list[Corpus]) -> Corpus:
    return Corpus(
        torch.cat([part.power for part in parts]),
        torch.cat([part.phones for part in parts]),
        torch.cat([part.visemes for part in parts]),
    )


def read_recording(recording: Path) -> Corpus:
    fields = recording.with_suffix(".phones").read_text(encoding="utf-8").split()
    names, lengths = fields[::2], torch.tensor([int(length) for length in fields[1::2]])
    phones = torch.tensor([PHONES.index(name) for name in names]).repeat_interleave(lengths)
    visemes = torch.tensor(visemes_of(names)).repeat_interleave(lengths)
    samples = torch.from_numpy(recordings.read(recording))
    # Every recording starts at one level, so that the range of random gains means the same for all.
    power = power_spectra(samples * (0.05 / samples.std().clamp(min=1e-6))).bfloat16()
    frames = min(len(power), len(phones))
    return Corpus(power[:frames], phones[:frames], visemes[:frames])


def read(folder: Path) -> Corpus:
    """Every recording under a folder that `align.py` has labelled."""
    labelled = [path for path in recordings.find(folder) if path.with_suffix(".phones").exists()]
    if not labelled:
        raise SystemExit(f"{folder}: no recording has labels: run align.py first")
    return join([read_recording(path) for path in labelled])
