"""Trains the lip-sync model on a folder of speech that align.py has labelled.

Each subfolder is a corpus, and gives an equal share of every batch.
"""

import argparse
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import augment
import corpus
from network import Network
from phones import CLOSURE, VISEMES

EXCERPTS = 24
# A missed lip closure shows more than any other error.
CLOSURE_WEIGHT = 2.0
PHONE_WEIGHT = 0.5
REPORT_STEPS = 250


def loss_of(network: Network, batch: corpus.Corpus) -> Tensor:
    features = augment.features_of(batch.power)
    with torch.autocast("cpu", dtype=torch.bfloat16):
        visemes, phones = (logits.flatten(0, 1).float() for logits in network(features))
    weights = torch.ones(len(VISEMES))
    weights[CLOSURE] = CLOSURE_WEIGHT
    loss = cross_entropy(visemes, batch.visemes.flatten(), weights)
    return loss + PHONE_WEIGHT * cross_entropy(phones, batch.phones.flatten())


def train(corpora: list[corpus.Corpus], steps: int) -> Network:
    network = Network()
    matrices = [layer.linear.weight for layer in network.layers]
    others = [it for it in network.parameters() if all(it is not matrix for matrix in matrices)]
    optimisers = [
        torch.optim.Muon(matrices, lr=0.004, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, lr=0.004, weight_decay=0.01),
    ]
    schedules = [torch.optim.lr_scheduler.LinearLR(it, 1.0, 0.0, steps) for it in optimisers]
    total = 0.0
    for step in range(1, steps + 1):
        batch = corpus.join([augment.excerpts(it, EXCERPTS // len(corpora)) for it in corpora])
        network.zero_grad()
        loss = loss_of(network, batch)
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        total += loss.item()
        if step % REPORT_STEPS == 0:
            print(f"step {step}: loss {total / REPORT_STEPS:.3f}", flush=True)
            total = 0.0
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder with a subfolder for each corpus")
    parser.add_argument("--out", type=Path, required=True, help="where to write the weights")
    parser.add_argument("--steps", type=int, default=8_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    folders = sorted(path for path in options.speech.iterdir() if path.is_dir()) or [options.speech]
    if len(folders) > EXCERPTS:
        parser.error(f"{options.speech} has {len(folders)} corpora, and the limit is {EXCERPTS}")
    corpora = [corpus.read(folder) for folder in folders]
    for folder, speech in zip(folders, corpora, strict=True):
        print(f"{folder.name}: {len(speech) / 6000:.1f} minutes", flush=True)
        if len(speech) <= 2 * augment.FRAMES:
            parser.error(f"{folder} has too little speech to train on")
    options.out.write_bytes(train(corpora, options.steps).export())


if __name__ == "__main__":
    main()
