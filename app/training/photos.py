"""Parts of real photos, as boards to train on."""

import random
import subprocess
from pathlib import Path

import cv2
import numpy as np

from board import HEAVY, MARK, Labels
from camera import CELL, FLAT
from canvas import SIZE
from glyphs import BLANK, HAND, PRINT, UNKNOWN
from ruling import boxes


def hands_of(picture: np.ndarray, digits: np.ndarray) -> np.ndarray:
    """The data set does not tell print from pen, but a coloured pen shows."""
    lab = cv2.cvtColor(picture, cv2.COLOR_RGB2LAB).astype(float)
    tints = np.zeros(digits.shape)
    for y, x in np.argwhere(digits != BLANK):
        cell = lab[(y + 1) * CELL + 10 : (y + 2) * CELL - 10, (x + 1) * CELL + 10 : (x + 2) * CELL - 10].reshape(-1, 3)
        _, red, yellow = cell[np.argsort(cell[:, 0])[:60]].mean(0) - np.median(cell, 0)
        tints[y, x] = red - yellow
    tints -= np.percentile(tints[digits != BLANK], 30)
    hands = np.where(tints > 14, HAND, np.where(tints < 3, PRINT, UNKNOWN))
    return np.where((digits != BLANK) & ((hands == HAND).sum() >= 2), hands, UNKNOWN)


class Photos:
    def __init__(self, folder: Path, cutter: Path) -> None:
        rows = [line.split("\t") for line in (folder / "digits.tsv").read_text().splitlines()]
        raw = subprocess.check_output([cutter, *(folder / name for name, _ in rows)])
        self.grids = []
        for picture, (_, line) in zip(np.frombuffer(raw, np.uint8).reshape(-1, 11 * CELL, 11 * CELL, 3), rows):
            digits = np.array(list(map(int, line.replace(".", "0")))).reshape(9, 9)
            if picture.any():
                self.grids.append((picture, digits, hands_of(picture, digits)))

    def part(self) -> tuple[np.ndarray, Labels]:
        picture, digits, hands = random.choice(self.grids)
        y, x = random.choice([0, 3]), random.choice([0, 3])
        labels = Labels(classes=digits[y:, x:][:SIZE, :SIZE], hands=hands[y:, x:][:SIZE, :SIZE])
        labels.set_walls(HEAVY, boxes(3, 3))
        # Its margin has more cells.
        labels.drawing[MARK] = UNKNOWN
        labels.drawing[MARK, 3:-3, 3:-3] = 0
        return picture[y * CELL :, x * CELL :][:FLAT, :FLAT].copy(), labels
