"""Trains the network that reads a cell, and writes its weights as core/vision/network.cpp reads them."""

import argparse
import random
import subprocess
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import BLANK, MARKS, PATCH, UNKNOWN, Cells
from wear import moved, worn

CLASSES, TURNS = 11, 5
NO_TURN = 4
DRAWN, PHOTOGRAPHED = 104, 24


def network() -> nn.Sequential:
    def stage(before: int, after: int, pools: bool) -> list[nn.Module]:
        pooling = [nn.MaxPool2d(2)] if pools else []
        return [nn.Conv2d(before, after, 3, padding=1, bias=False), *pooling, nn.BatchNorm2d(after), nn.ReLU()]

    return nn.Sequential(*stage(1, 16, True), *stage(16, 32, True), *stage(32, 64, False), *stage(64, 64, True),
                         nn.Flatten(), nn.Linear(64 * 16, 128), nn.ReLU(), nn.Linear(128, CLASSES + 1 + TURNS))


def photographed(folder: Path, cutter: Path) -> tuple[Tensor, Tensor]:
    """The cells of the data set's photos, as the product cuts them, and their digits."""
    rows = [line.split("\t") for line in (folder / "digits.tsv").read_text().splitlines()]
    raw = subprocess.check_output([cutter, *(folder / name for name, _ in rows)])
    cells = torch.from_numpy(np.frombuffer(raw, np.float32).copy()).view(-1, 1, PATCH, PATCH)
    labels = torch.tensor([int(symbol) for _, digits in rows for symbol in digits.replace(".", "0")])
    found = cells.amax((1, 2, 3)) > 0
    return cells[found], labels[found]


def loss_on(model: nn.Module, cells: Tensor, labels: Tensor, hands: Tensor) -> Tensor:
    turns = torch.randint(1, 4, labels.shape) * (torch.rand(labels.shape) < 0.12)
    for quarters in (1, 2, 3):
        cells[turns == quarters] = cells[turns == quarters].rot90(quarters, (2, 3))
    classes, hand, turn = model(cells.contiguous(memory_format=torch.channels_last)).split([CLASSES, 1, TURNS], 1)
    upright = turns == 0
    known = upright & (hands != UNKNOWN)
    digit = (labels != BLANK) & (labels != MARKS)
    return (functional.cross_entropy(classes[upright], labels[upright], label_smoothing=0.002)
            + 0.5 * functional.binary_cross_entropy_with_logits(hand[known, 0], hands[known].float())
            + 0.2 * functional.cross_entropy(turn, torch.where(digit, turns, NO_TURN),
                                             torch.tensor([0.4, 3, 3, 3, 0.4])))


def weights_of(model: nn.Sequential) -> bytes:
    """Each layer's weights, inputs before outputs, and then its biases, as half floats. Batch norms are folded in."""
    parts = []
    norms = [layer for layer in model if isinstance(layer, nn.BatchNorm2d)]
    for convolution, norm in zip((layer for layer in model if isinstance(layer, nn.Conv2d)), norms):
        scale = norm.weight / (norm.running_var + norm.eps).sqrt()
        assert (scale > 0).all(), "a norm folds through the pooling before it only if it keeps the order"
        parts += [convolution.weight.permute(2, 3, 1, 0) * scale, norm.bias - norm.running_mean * scale]
    first, last = (layer for layer in model if isinstance(layer, nn.Linear))
    parts += [first.weight.view(-1, 64, 16).permute(2, 1, 0), first.bias, last.weight.T, last.bias]
    return b"".join(part.detach().numpy().astype("<f2").tobytes() for part in parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("photos", "cutter", "mnist", "output"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    for name in ("printed", "cursive"):
        parser.add_argument(f"--{name}", nargs="+", required=True, help="Debian packages of fonts")
    parser.add_argument("--steps", type=int, default=9000)
    parser.add_argument("--cells", type=int, default=120_000)
    options = parser.parse_args()
    random.seed(1)
    np.random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    maker = Cells(options.printed, options.cursive, options.mnist)
    clean, labels, hands = (torch.from_numpy(np.array(column))
                            for column in zip(*(maker.sample() for _ in range(options.cells))))
    real, real_labels = photographed(options.photos, options.cutter)
    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, options.steps, pct_start=0.1)
    average = 0.0
    for step in range(options.steps):
        some, others = torch.randint(len(clean), [DRAWN]), torch.randint(len(real), [PHOTOGRAPHED])
        inked = (labels[some] != BLANK).float().view(-1, 1, 1, 1)
        loss = loss_on(model, torch.cat([worn(clean[some, None] / 255, inked), moved(real[others], 0.7)]),
                       torch.cat([labels[some], real_labels[others]]),
                       torch.cat([hands[some], torch.full([PHOTOGRAPHED], UNKNOWN)]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        average += (loss.item() - average) / min(step + 1, 200)
        if step % 500 == 0:
            print(f"step {step}: loss {average:.3f}", flush=True)
    options.output.write_bytes(weights_of(model))


if __name__ == "__main__":
    main()
