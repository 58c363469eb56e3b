"""Random batches, altered to stand for other voices, rooms, microphones and sample rates.

All of it is done on power spectra, which costs far less than doing it on samples.
"""

import torch
from torch import Tensor

from corpus import Corpus
from features import BANDS, BIN_HZ, HOP, compress, mel_filters, power_spectra

FRAMES = 256
NOISE = (power_spectra(torch.randn(HOP * 6000)) @ mel_filters(torch.ones(1))[0]) * 0.05**2


def uniform(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count).uniform_(low, high)


def sometimes(count: int, chance: float) -> Tensor:
    return torch.rand(count) < chance


def from_decibels(decibels: Tensor) -> Tensor:
    return torch.pow(10.0, decibels / 10)


def excerpts(corpus: Corpus, count: int) -> Corpus:
    """Runs of frames, each played at its own tempo."""
    starts = torch.randint(len(corpus) - 2 * FRAMES, (count, 1))
    return corpus[starts + (torch.arange(FRAMES) * uniform(count, 0.85, 1.3)[:, None]).long()]


def equaliser(count: int, decibels: float) -> Tensor:
    """Smooth random gains over the bands, as (excerpt, 1, band)."""
    orders = torch.arange(1, 7)
    waves = torch.cos(orders[:, None] * torch.linspace(0, torch.pi, BANDS))
    return from_decibels((torch.randn(count, 6) * decibels / orders.sqrt()) @ waves)[:, None]


def reverberate(power: Tensor) -> Tensor:
    count = len(power)
    lag = torch.arange(FRAMES)[:, None] - torch.arange(FRAMES)
    # The tail's energy falls by 60 dB in 0.15 to 0.6 s.
    decay = from_decibels(-60 / uniform(count, 15, 60))[:, None, None]
    tail = torch.where((lag > 0) & (lag < 60), decay ** lag.clamp(0, 60), 0.0) * (1 - decay)
    return power + from_decibels(uniform(count, -25, -6))[:, None, None] * (tail @ power)


def features_of(power: Tensor) -> Tensor:
    """Altered features as (excerpt, frame, band), from spectra as (excerpt, frame, bin)."""
    count = len(power)
    cutoff = torch.where(sometimes(count, 0.15), uniform(count, 3400, 7000), 9000.0)
    passed = torch.sigmoid((cutoff[:, None] - BIN_HZ) / 40)[:, :, None].clamp(min=1e-12)
    filters = mel_filters(uniform(count, 0.88, 1.14)) * passed
    power = (power @ filters.bfloat16()).float() * equaliser(count, 3.5)

    echoing = sometimes(count, 0.2)
    power[echoing] = reverberate(power[echoing])
    noise = NOISE[torch.randint(len(NOISE) - FRAMES, (count, 1)) + torch.arange(FRAMES)]
    level = from_decibels(uniform(count, -50, -14)) * sometimes(count, 0.4)
    power += noise * equaliser(count, 5) * level[:, None, None]

    features = compress(power * from_decibels(uniform(count, -28, 12))[:, None, None])
    # A few bands are flattened, so that no decision rests on one part of the spectrum.
    distance = (torch.arange(BANDS) - uniform(count, 0, BANDS)[:, None]).abs()
    masked = (distance < uniform(count, -2, 3)[:, None])[:, None]
    return torch.where(masked, features.mean(dim=1, keepdim=True), features)
