"""Trains one of the three networks on what samples.py stored."""

import argparse
import random
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import affine_grid, binary_cross_entropy_with_logits, cross_entropy, grid_sample

from board import DIAGONAL, MARK, NO_TOTAL, SCORES, SIGNED, TOTAL
from glyphs import BLANK, MARKS, NAMES, UNKNOWN
from layers import Layer, Scores, file_of
from samples import VIEWS

# Where the processor lacks it, it is emulated, and far slower than plain floats.
HAS_BFLOAT16 = "bf16" in Path("/proc/cpuinfo").read_text()


def moved(pictures: Tensor, amount: float) -> Tensor:
    grid = affine_grid(torch.eye(2, 3) + torch.randn(len(pictures), 2, 3) * amount, list(pictures.shape), False)
    return grid_sample(pictures, grid, padding_mode="border", align_corners=False)


def turned(picture: np.ndarray, quarters: int) -> np.ndarray:
    """Clockwise."""
    return cv2.rotate(picture, quarters - 1) if quarters else picture


def recoloured(pictures: Tensor) -> Tensor:
    """With other hues, another contrast, and sometimes as a negative."""
    mixing = torch.eye(3)[torch.randperm(3)] * random.uniform(0.7, 1.3) * (-1 if random.random() < 0.15 else 1)
    return (pictures.permute(0, 2, 3, 1) @ mixing).permute(0, 3, 1, 2)


class Task:
    network: nn.Sequential
    view: str
    steps: int

    def __init__(self, folders: list[Path]) -> None:
        self.views = [np.load(folder / f"{self.view}.npy", "r") for folder in folders]
        self.labels = {name: torch.from_numpy(np.concatenate([np.load(folder / f"{name}.npy") for folder in folders]))
                       for name in ("drawing", "classes", "hands", "totals")}

    def board(self, index: int) -> np.ndarray:
        return self.views[index // len(self.views[0])][index % len(self.views[0])]

    def pictures(self, stored: list[np.ndarray]) -> Tensor:
        return torch.from_numpy(np.stack(stored)).float().div_(VIEWS[self.view][1]).permute(0, 3, 1, 2)

    def cells(self, chosen: Tensor) -> Tensor:
        count = len(self.board(0))
        return self.pictures([self.board(cell // count)[cell % count] for cell in chosen.tolist()])

    def scores(self, pictures: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            return self.network(pictures.contiguous(memory_format=torch.channels_last)).float()

    def loss(self) -> Tensor:
        raise NotImplementedError


def balanced(wanted: Tensor, counts: tuple[int, int]) -> tuple[tuple[Tensor, int], ...]:
    return tuple((cells.nonzero()[:, 0], count) for cells, count in zip((wanted, ~wanted), counts))


def drawn_from(groups: tuple[tuple[Tensor, int], ...]) -> Tensor:
    return torch.cat([cells[torch.randint(len(cells), [count])] for cells, count in groups])


class Glyphs(Task):
    """A cell's class, whether it is handwritten, and which way up it is."""

    view, steps = "patches", 50_000

    def __init__(self, folders: list[Path]) -> None:
        super().__init__(folders)
        self.network = nn.Sequential(Layer(1, 32, 5, 2), Layer(32, 48, stride=2), Layer(48, 64), Layer(64, 64),
                                     Layer(64, 96, stride=2), Layer(96, 128, 4, dense=True),
                                     Scores(128, len(NAMES) + 6))
        self.groups = balanced(self.labels["classes"].flatten() != BLANK, (104, 24))

    def loss(self) -> Tensor:
        chosen = drawn_from(self.groups)
        cells = moved(self.cells(chosen), 0.03)
        labels, hands = (self.labels[name].flatten()[chosen].long() for name in ("classes", "hands"))
        turns = torch.randint(1, 4, labels.shape) * (torch.rand(labels.shape) < 0.12)
        for quarters in (1, 2, 3):
            cells[turns == quarters] = cells[turns == quarters].rot90(quarters, (2, 3))
        classes, hand, turn = self.scores(cells).flatten(1).split([len(NAMES), 1, 5], 1)
        upright = turns == 0
        known = upright & (hands != UNKNOWN)
        turns[(labels == BLANK) | (labels == MARKS)] = 4
        return (cross_entropy(classes[upright], labels[upright], label_smoothing=0.002)
                + 0.5 * binary_cross_entropy_with_logits(hand[known, 0], hands[known].float())
                + 0.2 * cross_entropy(turn, turns, torch.tensor([0.4, 3, 3, 3, 0.4])))


class Totals(Task):
    """The tens and the units of the number in a corner, whether there is one, and whether it has a sign."""

    view, steps = "corners", 25_000

    def __init__(self, folders: list[Path]) -> None:
        super().__init__(folders)
        self.network = nn.Sequential(Layer(3, 32, 5, 2), Layer(32, 48, stride=2), Layer(48, 64),
                                     Layer(64, 64, stride=2), Layer(64, 64), Layer(64, 96, 5, dense=True),
                                     Scores(96, 22))
        self.groups = balanced(self.labels["totals"].flatten() != NO_TOTAL, (84, 12))

    def loss(self) -> Tensor:
        chosen = drawn_from(self.groups)
        totals = self.labels["totals"].flatten()[chosen].long()
        tens, units, flags = self.scores(recoloured(moved(self.cells(chosen), 0.045))).flatten(1).split([10, 10, 2], 1)
        plain = (totals != NO_TOTAL) & (totals != SIGNED)
        facts = torch.stack([totals != NO_TOTAL, totals == SIGNED], 1).float()
        return (cross_entropy(tens[plain], totals[plain] // 10, label_smoothing=0.002)
                + cross_entropy(units[plain], totals[plain] % 10, label_smoothing=0.002)
                + binary_cross_entropy_with_logits(flags, facts))


class Drawing(Task):
    """The scores of board.py, at each half cell."""

    view, steps = "overviews", 30_000

    def __init__(self, folders: list[Path]) -> None:
        super().__init__(folders)
        self.network = nn.Sequential(Layer(3, 16, 5, 3), Layer(16, 32, stride=2), Layer(32, 32),
                                     Layer(32, 48, stride=2), Layer(48, 48), Layer(48, 64, stride=2), Layer(64, 64),
                                     Layer(64, 64), Scores(64, SCORES))
        self.weights = torch.ones(SCORES, 1, 1)
        self.weights[MARK], self.weights[DIAGONAL + 1 :] = 0.5, 0.7

    def loss(self) -> Tensor:
        half, reach = 24, 11
        crops, targets = [], []
        for index in random.choices(range(len(self.labels["drawing"])), k=8):
            quarters = random.choice([0, 0, 0, 1, 2, 3])
            labels = self.labels["drawing"][index].rot90(-quarters, (1, 2)).clone()
            labels[TOTAL:] = labels[TOTAL:].roll(quarters, 0)
            y, x = random.randint(0, 5), random.randint(0, 5)
            crops.append(turned(self.board(index), quarters)[y * half :, x * half :][: reach * half, : reach * half])
            # Those at a cut edge see only half of what they tell of.
            targets.append(labels[:, y + 1 : y + reach, x + 1 : x + reach])
        wanted = torch.stack(targets).float()
        known = (wanted != UNKNOWN) * self.weights
        scores = self.scores(recoloured(self.pictures(crops)))[:, :, 1:, 1:]
        return binary_cross_entropy_with_logits(scores, wanted.clamp(0.0005, 0.9995), known, reduction="sum") / 400


def main() -> None:
    tasks = {task.__name__.lower(): task for task in (Glyphs, Totals, Drawing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="named for the network: " + ", ".join(tasks))
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--steps", type=int)
    options = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.set_flush_denormal(True)

    task = tasks[options.output.stem](options.samples)
    steps = options.steps or task.steps
    task.network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(task.network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, steps, pct_start=0.1)
    average = 0.0
    for step in range(1, steps + 1):
        loss = task.loss()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        average += (loss.item() - average) / min(step, 200)
        if step % 1000 == 0:
            print(f"{options.output.stem}, step {step}: loss {average:.3f}", flush=True)
    options.output.write_bytes(file_of(task.network))


if __name__ == "__main__":
    main()
