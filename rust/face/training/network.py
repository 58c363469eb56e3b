"""A temporal convolutional network, and the file from which `src/audio/network.rs` runs it."""

import torch
from torch import Tensor, nn

from features import BANDS
from phones import PHONES, VISEMES

CHANNELS = 96
# Each residual block's dilation, and how many of its three taps lie in the future. With the first
# layer's two, the network looks eight frames ahead.
BLOCKS = [(1, 1), (3, 0), (2, 1), (9, 0), (3, 1), (5, 0), (1, 0)]


class Convolution(nn.Module):
    """A dilated convolution over (excerpt, frame, channel), with batch normalisation and ReLU."""

    def __init__(self, inputs: int, taps: int, dilation: int, ahead: int) -> None:
        super().__init__()
        self.padding = (0, 0, (taps - 1 - ahead) * dilation, ahead * dilation)
        self.offsets = range(0, taps * dilation, dilation)
        # On a processor, one matrix product is faster than Conv1d.
        self.linear = nn.Linear(taps * inputs, CHANNELS, bias=False)
        self.norm = nn.BatchNorm1d(CHANNELS)

    def forward(self, frames: Tensor) -> Tensor:
        count, length, _ = frames.shape
        padded = nn.functional.pad(frames, self.padding)
        taps = torch.cat([padded[:, offset : offset + length] for offset in self.offsets], dim=2)
        return torch.relu(self.norm(self.linear(taps.flatten(0, 1)))).view(count, length, -1)

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weights and biases, with the normalisation folded into them."""
        mean, variance = self.norm.running_mean, self.norm.running_var
        assert mean is not None and variance is not None
        gain = self.norm.weight / (variance + self.norm.eps).sqrt()
        return self.linear.weight * gain[:, None], self.norm.bias - mean * gain


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = [Convolution(BANDS, 5, 1, 2)]
        self.layers += [Convolution(CHANNELS, 3, *block) for block in BLOCKS]
        self.convolutions = nn.ModuleList(self.layers)
        self.visemes = nn.Linear(CHANNELS, len(VISEMES))
        # Telling phones apart is a second task that helps training. It is not exported.
        self.phones = nn.Linear(CHANNELS, len(PHONES))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of visemes and of phones."""
        hidden = self.layers[0](features)
        for block in self.layers[1:]:
            hidden = hidden + block(hidden)
        return self.visemes(hidden), self.phones(hidden)

    @torch.no_grad()
    def export(self) -> bytes:
        """For each output of each layer: a scale and a bias as float32, then weights as int8."""
        layers = [layer.folded() for layer in self.layers]
        file = bytearray()
        for weights, biases in [*layers, (self.visemes.weight, self.visemes.bias)]:
            for row, bias in zip(weights, biases, strict=True):
                scale = row.abs().max().clamp(min=1e-12) / 127
                file += torch.stack([scale, bias]).numpy().astype("<f4").tobytes()
                file += (row / scale).round().to(torch.int8).numpy().tobytes()
        return bytes(file)
