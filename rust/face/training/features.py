"""Log-mel features. `src/audio/features.rs` computes the same ones."""

import torch
from torch import Tensor

from recordings import SAMPLE_RATE

HOP = 160
WINDOW = 400
FFT = 512
BANDS = 40
LOWEST_HZ = 60.0
HIGHEST_HZ = 7600.0
# The power that counts as silence, a little above the noise of 16-bit samples.
FLOOR = 1e-7
BIN_HZ = torch.arange(FFT // 2 + 1) * (SAMPLE_RATE / FFT)


def power_spectra(samples: Tensor) -> Tensor:
    """A row for each 10 ms of sound, from a window centred on those 10 ms."""
    margin = (WINDOW - HOP) // 2
    frames = torch.nn.functional.pad(samples, (margin, margin)).unfold(0, WINDOW, HOP)
    spectra: Tensor = torch.fft.rfft(frames * torch.hann_window(WINDOW), FFT)
    return spectra.abs().square()


def mel_filters(warp: Tensor) -> Tensor:
    """Triangular filters as (warp, bin, band). A warp scales every frequency of the sound."""
    low, high = torch.log1p(torch.tensor([LOWEST_HZ, HIGHEST_HZ]) / 700)
    place = (torch.log1p(warp[:, None] * BIN_HZ / 700) - low) / (high - low) * (BANDS + 1) - 1
    return (1 - (place[:, :, None] - torch.arange(BANDS)).abs()).clamp(min=0)


def compress(power: Tensor) -> Tensor:
    """Digital silence is 0, and loud speech about 3."""
    return torch.log1p(power / FLOOR) / 8
