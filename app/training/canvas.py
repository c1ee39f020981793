"""A picture to draw a board on. Places and lengths are in cells, from the top left corner of its grid."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import cv2
import numpy as np
from PIL import Image

# The grid's cells a side. As in core/vision/flat_grid.h, a margin of one cell lies around them.
SIZE = 6
UNIT = 80
SIDE = (SIZE + 2) * UNIT
Colour = tuple[float, ...]
Point = tuple[float, float]


def chance(share: float) -> bool:
    return random.random() < share


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(one, other))


def grey(low: float, high: float) -> Colour:
    return (random.uniform(low, high),) * 3


def hue(low: float = 0, high: float = 255) -> Colour:
    return tuple(random.sample([low, random.uniform(low, high), high], 3))


def clouds(count: int, side: int = SIDE) -> np.ndarray:
    """Smooth noise, with so many bumps across."""
    return cv2.resize(np.random.randn(count, count).astype(np.float32), (side, side), interpolation=cv2.INTER_CUBIC)


def fixed(points: Sequence[Point]) -> np.ndarray:
    """In sixteenths of a pixel."""
    return (((np.array(points) + 1) * UNIT - 0.5) * 16).round().astype(np.int32)


class Canvas:
    def __init__(self, ground: Colour) -> None:
        self.pixels = np.empty((SIDE, SIDE, 3), np.uint8)
        self.rectangle((-2, -2), (SIZE + 2, SIZE + 2), ground)

    @contextmanager
    def translucent(self, opacity: float) -> Iterator[None]:
        under = self.pixels.copy()
        yield
        self.pixels = cv2.addWeighted(self.pixels, opacity, under, 1 - opacity, 0)

    def rectangle(self, low: Point, high: Point, colour: Colour, radius: float = 0) -> None:
        (left, top), (right, bottom) = np.add(low, radius), np.subtract(high, radius)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        cv2.fillConvexPoly(self.pixels, fixed(corners), colour, cv2.LINE_8, 4)
        if radius > 0:
            self.line(corners + corners[:1], colour, 2 * radius)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        cv2.polylines(self.pixels, [fixed(points)], False, colour, max(1, round(width * UNIT) - 1), cv2.LINE_AA, 4)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        cv2.circle(self.pixels, fixed([centre])[0].tolist(), round(radius * UNIT * 16), colour,
                   max(1, round(width * UNIT) - 1) if width else cv2.FILLED, cv2.LINE_AA, 4)

    def wash(self, opacity: np.ndarray, colour: Colour) -> None:
        """The whole picture, each pixel by its own amount."""
        opacity = opacity.clip(0, 1).astype(np.float32)
        self.pixels = cv2.blendLinear(Canvas(colour).pixels, self.pixels, opacity, 1 - opacity)

    def stamp(self, mask: Image.Image, centre: Point, colour: Colour, opacity: float = 1) -> None:
        left, top = (round((at + 1) * UNIT - length / 2) for at, length in zip(centre, mask.size))
        alpha = np.asarray(mask)[max(0, -top) : max(0, SIDE - top), max(0, -left) : max(0, SIDE - left), None]
        under = self.pixels[max(0, top) :, max(0, left) :][: alpha.shape[0], : alpha.shape[1]]
        under[:] = under + (np.array(colour, np.float32) - under) * (alpha * np.float32(opacity / 255))
