"""Makes the boards to train on, and stores what the product would show each network of them."""

import argparse
import random
import subprocess
from pathlib import Path

import cv2
import numpy as np

from board import Board, Labels
from camera import FLAT, seen, straightened
from canvas import SIZE, chance
from glyphs import Glyphs
from photos import Photos

# What pasapas-cells writes for a board, and how many steps of a stored byte make 1.
VIEWS = {"overviews": ((FLAT * 3 // 4, FLAT * 3 // 4, 3), 30), "patches": ((SIZE * SIZE, 32, 32, 1), 100),
         "corners": ((SIZE * SIZE, 40, 40, 3), 30)}


def sample(glyphs: Glyphs, photos: Photos) -> tuple[np.ndarray, Labels]:
    if chance(0.13):
        picture, labels = photos.part()
        return seen(picture, True, False) if chance(0.6) else straightened(picture, 0.015), labels
    board = Board(glyphs)
    photo = chance(0.85 if board.look.paper else 0.35)
    return seen(board.look.canvas.pixels, photo, board.cages is not None), board.labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("photos", "cutter", "mnist", "output"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    for name in ("printed", "cursive"):
        parser.add_argument(f"--{name}", nargs="+", required=True, help="Debian packages of fonts")
    parser.add_argument("--boards", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for seed in (random.seed, np.random.seed, cv2.setRNGSeed):
        seed(options.seed)
    cv2.setNumThreads(0)

    glyphs, photos = Glyphs(options.printed, options.cursive, options.mnist), Photos(options.photos, options.cutter)
    stored = {name: np.empty((options.boards, *shape), np.int8) for name, shape in
              [*((name, shape) for name, (shape, _) in VIEWS.items()),
               *((name, labels.shape) for name, labels in vars(Labels()).items())]}
    with subprocess.Popen([options.cutter], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cutter:
        assert cutter.stdin and cutter.stdout
        for index in range(options.boards):
            picture, labels = sample(glyphs, photos)
            cutter.stdin.write(picture.tobytes())
            cutter.stdin.flush()
            for name, (shape, steps) in VIEWS.items():
                view = np.frombuffer(cutter.stdout.read(4 * int(np.prod(shape))), np.float32).reshape(shape)
                stored[name][index] = (view * steps).round()
            for name, values in vars(labels).items():
                stored[name][index] = values
    options.output.mkdir(parents=True, exist_ok=True)
    for name, values in stored.items():
        np.save(options.output / name, values)


if __name__ == "__main__":
    main()
