"""The looks that a grid may have: its ground, its lines, and the ways of showing regions and cages."""

import random
from itertools import product
from typing import TypeAlias

import cv2
import numpy as np

from canvas import SIDE, SIZE, UNIT, Canvas, Colour, Point, chance, clouds, grey, hue, mixed

CELLS = [(y, x) for y in range(SIZE) for x in range(SIZE)]
# For each row and column, the number of the part that has the cell.
Parts: TypeAlias = np.ndarray


def boxes(rows: int, columns: int) -> Parts:
    return np.add.outer(np.arange(SIZE) // rows * SIZE, np.arange(SIZE) // columns)


def random_parts(sizes: list[int]) -> Parts:
    parts = np.full((SIZE, SIZE), -1)
    for number, (row, column) in enumerate(random.sample(CELLS, len(CELLS))):
        edge = [(row, column)]
        for _ in range(random.choice(sizes) if parts[row, column] < 0 else 0):
            if edge := [(y, x) for y, x in edge if (y, x) in CELLS and parts[y, x] < 0]:
                y, x = random.choice(edge)
                parts[y, x] = number
                edge += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
    return parts


def walls_of(parts: Parts) -> list[list[Point]]:
    """The sides of cells that lie between two parts, or at the border."""
    around = np.pad(parts, 1, constant_values=-2)
    return ([[(x, y - 1), (x, y)] for y, x in np.argwhere(around[:, 1:] != around[:, :-1])]
            + [[(x - 1, y), (x, y)] for y, x in np.argwhere(around[1:] != around[:-1])])


def depth_in(parts: Parts) -> np.ndarray:
    """How far each pixel of a part is from its walls, in cells. Cells of no part have a number below 0."""
    inside = np.pad(parts >= 0, 1).astype(np.uint8).repeat(UNIT, 0).repeat(UNIT, 1)
    for (left, top), (right, bottom) in walls_of(parts):
        inside[round(top + 1) * UNIT - 1 : round(bottom + 1) * UNIT + 1,
               round(left + 1) * UNIT - 1 : round(right + 1) * UNIT + 1] = 0
    return cv2.distanceTransform(inside, cv2.DIST_C, 3) / UNIT


def band(depth: np.ndarray, inset: float, width: float) -> np.ndarray:
    return (width / 2 - np.abs(depth - inset)) * UNIT + 0.5


def dashes(period: float, share: float) -> np.ndarray:
    along = ((np.arange(2 * SIDE) / UNIT / period + random.random()) % 1 < share).astype(np.float32)
    return np.lib.stride_tricks.sliding_window_view(along, SIDE)[:SIDE]


class Look:
    def __init__(self) -> None:
        self.tiled = chance(0.3)
        self.paper = not self.tiled and chance(0.62)
        self.dark = not self.paper and chance(0.7 if self.tiled else 0.25)
        self.extreme = grey(255, 255) if self.dark else grey(0, 0)
        self.ground = mixed(grey(0, 70) if self.dark else grey(235, 255), hue(), random.uniform(0, 0.3) * chance(0.4))
        self.ink = mixed(mixed(self.extreme, self.ground, random.uniform(0, 0.25)), hue(), 0.35 * chance(0.15))
        self.pen = mixed(random.choice([self.ink, (20, 50, 200), (20, 50, 200), (200, 30, 30)]), self.ground,
                         random.uniform(0, 0.45)) if not self.dark else hue(130, 255)
        self.thin = random.uniform(0.008, 0.035)
        self.tile = self.ground
        self.canvas = Canvas(self.ground)
        if self.tiled or (not self.paper and chance(0.15)):
            self.add_scenery()

    def tint(self, least: float, most: float) -> Colour:
        return mixed(self.ground, hue() if chance(0.6) else self.extreme, random.uniform(least, most))

    def add_scenery(self) -> None:
        self.canvas.wash(clouds(4) * 0.25 + 0.3, self.tint(0.1, 0.5))
        with self.canvas.translucent(random.uniform(0, 0.6 if self.dark else 0.15)):
            for _ in range(random.randint(0, 8)):
                self.canvas.circle((random.uniform(-1, 7), random.uniform(-1, 7)), random.uniform(0.3, 4),
                                   self.tint(0, 0.4), random.choice([0, 0.05, 0.2, 0.6]))

    def add_tiles(self, darker: set[tuple[int, int]]) -> None:
        gap, radius = random.uniform(0.02, 0.1), random.uniform(0.01, 0.12)
        plain, other = mixed(self.tint(0, 0.3), self.extreme, random.uniform(0.15, 0.5)), self.tint(0, 0.35)
        self.tile = plain
        # A rim may be lit from above, and have a shadow inside it.
        rims = [(mixed(self.extreme, hue(), random.uniform(0.1, 0.5)), random.uniform(0.01, 0.035)),
                (mixed(self.ground, plain, random.random()), random.uniform(0.01, 0.04))]
        del rims[random.choice([0, 0, 1, 2, 2]) :]
        lit = random.uniform(0, 0.025) * chance(0.6)
        with self.canvas.translucent(random.uniform(0.55, 1)):
            for y, x in CELLS:
                inset = gap
                for colour, width in [*rims, (other if (y, x) in darker else plain, 0)]:
                    far = 1 - inset + lit * (inset > gap)
                    self.canvas.rectangle((x + inset, y + inset), (x + far, y + far), colour, radius)
                    inset += width

    def shade(self, cells: list[tuple[int, int]], colour: Colour, inset: float = 0) -> None:
        for y, x in cells:
            self.canvas.rectangle((x + inset, y + inset), (x + 1 - inset, y + 1 - inset), colour)

    def add_thin_lines(self) -> None:
        if self.tiled or (not self.paper and chance(0.05)):
            return
        colour = mixed(self.ink, self.ground, random.choice([0, 0, random.uniform(0, 0.85)]))
        short = random.uniform(0.05, 0.2) * chance(0.06)
        steps = [(short, 1 - short)] if chance(0.94) else [(step / 7, (step + 0.4) / 7) for step in range(7)]
        for line, along, (start, end) in product(range(SIZE + 1), range(SIZE), steps):
            self.canvas.line([(line, along + start), (line, along + end)], colour, self.thin)
            self.canvas.line([(along + start, line), (along + end, line)], colour, self.thin)
        self.thin *= 0.55 if colour != self.ink and chance(0.4) else 1

    def add_heavy_lines(self, parts: Parts) -> None:
        colour = mixed(self.extreme, hue(), random.uniform(0.15, 0.5)) if self.tiled or chance(0.1) else self.ink
        if self.tiled and chance(0.5):
            # It may differ from the tiles by little more than its hue.
            colour = mixed(mixed(self.tile, self.extreme, random.uniform(0.08, 0.3)), hue(), random.uniform(0.1, 0.3))
        if chance(0.75 if self.tiled else 0.06):
            # Each part has a frame of its own, with round corners.
            width, blur = random.uniform(0.035, 0.1), random.randint(3, 16)
            depth = cv2.blur(depth_in(parts), (blur, blur))
            frames = band(depth, width / 2 + random.uniform(0, 0.012) + blur / UNIT / 7, width).clip(0, 1)
            self.canvas.wash(frames * (depth > 0.01) * random.uniform(0.7, 1), colour)
            return
        width = min(0.14, max(self.thin * random.uniform(1.9, 4), self.thin + 0.024))
        for wall in walls_of(parts):
            self.canvas.line(wall, colour, width * random.uniform(0.92, 1.08))

    def add_outlines(self, cages: Parts, inset: float) -> None:
        lines = band(depth_in(cages), inset, random.uniform(0.009, 0.032)).clip(0, 1)
        if chance(0.8):
            lines *= dashes(random.uniform(0.05, 0.2), random.uniform(0.4, 0.72))
        self.canvas.wash(lines * random.uniform(0.55, 1), self.ink if chance(0.8) else mixed(self.ink, hue(), 0.6))

    def add_tints(self, parts: Parts) -> Parts:
        """Parts that touch differ, while there are colours enough. Returns each cell's."""
        colours = [mixed(self.ground, colour, random.uniform(0.18, 0.35)) for colour in
                   [(255, 220, 0), (0, 90, 255), (255, 0, 60), (0, 200, 0), (120, 0, 200), self.ground]]
        chosen = np.full(parts.shape, -1)
        order = random.sample(range(len(colours)), len(colours))
        for part in np.unique(parts):
            taken = chosen[cv2.dilate((parts == part).astype(np.uint8), np.ones((3, 3))) > 0]
            chosen[parts == part] = next((index for index in order if index not in taken), order[0])
        for y, x in CELLS:
            self.shade([(y, x)], colours[chosen[y, x]])
        return chosen

    def add_creases(self) -> None:
        """Folds and stains of the paper."""
        marks = np.zeros((SIDE // 4, SIDE // 4), np.float32)
        for _ in range(random.randint(1, 5)):
            start, way = np.random.uniform(0, len(marks), 2), np.random.normal(0, random.choice([1, 12]), 2)
            path = start + np.cumsum(way + np.random.normal(0, 2, (8, 2)), 0)
            cv2.polylines(marks, [path.astype(np.int32)], False, random.uniform(0.3, 1), random.randint(1, 3))
        marks = cv2.resize(cv2.GaussianBlur(marks, (0, 0), random.uniform(0.5, 2)), (SIDE, SIDE))
        self.canvas.wash(marks * random.uniform(0.1, 0.55), self.extreme)
        self.canvas.wash(np.roll(marks, 8, (0, 1)) * random.uniform(0, 0.8), self.ground)

    def add_highlights(self) -> None:
        """Of an app's selected cell, with its row, its column and its box."""
        row, column = random.choice(CELLS)
        colour, marker = mixed(self.ground, hue(), random.uniform(0.3, 0.9)), chance(0.12)
        with self.canvas.translucent(random.uniform(0.25, 0.6 if self.tiled else 0.4)):
            if marker:
                for line, down in ((row, False), (column, True)):
                    path = [(step, random.gauss(line + 0.5, 0.03)) for step in np.linspace(0.2, SIZE - 0.2, 20)]
                    self.canvas.line([(y, x) for x, y in path] if down else path, hue(), random.uniform(0.25, 0.45))
            elif chance(0.7):
                box = [(y, x) for y, x in CELLS if (y // 3, x // 3) == (row // 3, column // 3)]
                self.shade([cell for cell in CELLS if cell[0] == row or cell[1] == column], colour)
                self.shade(box * chance(0.6), random.choice([colour, hue()]))
            self.shade(random.sample(CELLS, random.randint(1, 4)), hue())
        x, y, cursor = column + 0.5, row + 0.5, random.random()
        if cursor < 0.15:
            away = np.hypot(*np.meshgrid(*(np.arange(SIDE, dtype=np.float32) / UNIT - 1 - at for at in (x, y))))
            self.canvas.wash((1.1 - away / 0.4).clip(0, 0.7), self.extreme)
        elif cursor < 0.4:
            self.canvas.line([(x + a * 0.42, y + b * 0.42) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))],
                             hue(), random.uniform(0.03, 0.12))
        elif cursor < 0.5:
            self.canvas.line([(x, y + 0.35), (x + 0.25, y + 0.33), (x + 0.38, y + 0.2)], hue(0, 180), 0.05)
