"""A whole board in some look, with what the networks should see in it."""

import random
from dataclasses import dataclass, field

import numpy as np

from canvas import SIZE, UNIT, chance, grey, hue, mixed
from glyphs import BLANK, UNKNOWN, Glyphs, typeset
from marks import add_clues, add_lines, add_signs, add_surroundings
from ruling import CELLS, Look, Parts, boxes, random_parts

# The scores at each half cell, as in core/vision/drawing.cpp. A total has one for each corner.
HEAVY, OUTLINE, TINT, MARK, DIAGONAL, TOTAL = range(6)
SCORES = TOTAL + 4
NO_TOTAL, SIGNED = 0, 100
# The rest of a picture's half cells are its margin.
SIDES, CENTRES = slice(4, 2 * SIZE + 1, 2), slice(3, 2 * SIZE + 2, 2)


@dataclass
class Labels:
    """UNKNOWN is wherever the picture does not tell."""

    drawing: np.ndarray = field(default_factory=lambda: np.full((SCORES, 2 * SIZE + 5, 2 * SIZE + 5), UNKNOWN, np.int8))
    classes: np.ndarray = field(default_factory=lambda: np.full((SIZE, SIZE), BLANK, np.int8))
    hands: np.ndarray = field(default_factory=lambda: np.full((SIZE, SIZE), UNKNOWN, np.int8))
    totals: np.ndarray = field(default_factory=lambda: np.full((SIZE, SIZE), NO_TOTAL, np.int8))

    def __post_init__(self) -> None:
        for score in (HEAVY, OUTLINE, TINT):
            self.set_walls(score, boxes(SIZE, SIZE))
        self.drawing[MARK, 1:-1, 1:-1] = 0
        self.drawing[DIAGONAL:, CENTRES, CENTRES] = 0

    def set_walls(self, score: int, parts: Parts) -> None:
        self.drawing[score, CENTRES, SIDES] = parts[:, 1:] != parts[:, :-1]
        self.drawing[score, SIDES, CENTRES] = parts[1:] != parts[:-1]


class Board:
    def __init__(self, glyphs: Glyphs) -> None:
        self.glyphs, self.look, self.labels = glyphs, Look(), Labels()
        look = self.look
        shapes = [(3, 3)] * 4 + [(2, 3), (2, 2)]
        self.regions = random_parts([5, 6, 9]) if chance(0.3) else boxes(*random.choice(shapes))
        self.cages = random_parts([1, 2, 2, 2, 2, 3, 3, 3, 4, 5]) if chance(0.5) else None
        self.caging = random.choice([HEAVY] if look.tiled and chance(0.8) else [OUTLINE] * 7 + [HEAVY] * 2 + [TINT])
        self.inset = random.uniform(0.05, 0.14) + 0.05 * look.tiled if self.caging == OUTLINE else 0
        density = random.choice([0, 0.1, 0.3, 0.8] if self.cages is not None else [0.3, 0.5, 0.8, 0.95])
        self.filled = {cell for cell in CELLS if chance(density)}
        self.add_grounds()
        self.add_diagonals()
        if chance(0.2):
            self.mark(add_lines(look) if chance(0.55) else [])
            self.add_walls()
            self.mark(add_signs(look, glyphs) if chance(0.5) else [])
        else:
            self.add_walls()
        self.mark(add_clues(look, glyphs)) if chance(0.1) else add_surroundings(look, glyphs)
        self.add_contents()
        if look.paper and chance(0.25):
            look.add_creases()

    def mark(self, places: list[tuple[float, float]]) -> None:
        for x, y in places:
            self.labels.drawing[MARK, round(2 * y) + 2, round(2 * x) + 2] = 1

    def add_grounds(self) -> None:
        look = self.look
        givens = {cell for cell in self.filled if chance(0.8)}
        tinted = self.cages if self.cages is not None and self.caging == TINT else (
            self.regions if chance(0.06) else None)
        if look.tiled:
            look.add_tiles(givens)
        if tinted is not None:
            self.labels.set_walls(TINT, look.add_tints(tinted))
            return
        if chance(0.15):
            look.shade([(y, x) for y, x in CELLS if (y // 3 + x // 3) % 2], look.tint(0.06, 0.25), 0.08 * look.tiled)
        elif chance(0.2):
            colour, discs = look.tint(0.08, 0.3), chance(0.25)
            for y, x in givens:
                look.canvas.circle((x + 0.5, y + 0.5), 0.43, colour) if discs else look.shade([(y, x)], colour)
        elif look.paper:
            return
        if not look.paper and chance(0.6):
            look.add_highlights()
        self.labels.drawing[TINT] = UNKNOWN

    def add_diagonals(self) -> None:
        if not chance(0.2):
            return
        look = self.look
        ways = [False, True] if chance(0.85) else [chance(0.5)]
        cells = [(index, SIZE - 1 - index if rising else index) for rising in ways for index in range(SIZE)]
        if look.tiled or chance(0.55):
            with look.canvas.translucent(random.uniform(0.05, 0.26) + 0.2 * look.tiled):
                look.shade(cells, hue() if chance(0.5) else look.extreme, 0.08 * look.tiled)
            self.labels.drawing[TINT] = UNKNOWN
        else:
            colour = mixed(look.ground, hue() if chance(0.4) else look.ink, random.uniform(0.3, 0.9))
            width, count = random.uniform(0.01, 0.05), 1 if chance(0.75) else random.randint(25, 60)
            for rising, step in ((rising, step) for rising in ways for step in range(count)):
                ends = [SIZE * along / count for along in (step, step + (0.5 if count > 1 else 1))]
                look.canvas.line([(SIZE - end if rising else end, end) for end in ends], colour, width)
        for y, x in cells:
            self.labels.drawing[DIAGONAL, 2 * y + 3, 2 * x + 3] = 1

    def add_walls(self) -> None:
        look = self.look
        look.add_thin_lines()
        heavy = self.cages if self.cages is not None and self.caging == HEAVY else (
            self.regions if chance(0.94) else boxes(SIZE, SIZE))
        look.add_heavy_lines(heavy)
        self.labels.set_walls(HEAVY, heavy)
        if self.cages is not None and self.caging == OUTLINE:
            if chance(0.2):
                self.cages[self.cages % 3 == 0] = -1
            look.add_outlines(self.cages, self.inset)
            self.labels.set_walls(OUTLINE, self.cages)

    def add_totals(self, cages: Parts) -> None:
        look = self.look
        height, signed = random.uniform(0.12, 0.26), self.caging == HEAVY and chance(0.25)
        # It may break the cage's line, or stand within it, or be on a label.
        within = chance(0.45)
        left = self.inset + random.uniform(0.025, 0.08) if within else random.uniform(0.04, 0.12)
        left += random.uniform(0.02, 0.1 if look.tiled else 0.05) * (self.caging == HEAVY)
        top, pad = left + random.uniform(-0.015, 0.03), random.uniform(0.01, 0.06)
        label, ink = (look.ground if self.caging == OUTLINE and not within else None), look.ink
        if chance(0.65 if self.caging == HEAVY else 0.05):
            label, ink = grey(90, 150), grey(240, 255)
        elif chance(0.12):
            ink = mixed(ink, hue(), 0.6)
        for cage in np.unique(cages[cages >= 0]):
            y, x = np.argwhere(cages == cage)[0]
            if (cages == cage).sum() == 1 and chance(0.5):
                continue
            total = random.randint(1, random.choice([9, 9, 19, 19, 29, 29, 45, 45, 99]))
            sign = random.choice("+-×÷x/") if signed else ""
            text = typeset(self.glyphs.font(), f"{total}{sign}", height, 0.58 - left)
            width, tall = text.width / UNIT, text.height / UNIT
            if label is not None:
                look.canvas.rectangle((x + max(0.03, left - pad), y + max(0.03, top - pad)),
                                      (x + left + width + pad, y + top + tall + pad), label)
            look.canvas.stamp(text, (x + left + width / 2, y + top + tall / 2), ink)
            self.labels.totals[y, x] = SIGNED if signed else total
            self.labels.drawing[TOTAL, 2 * y + 3, 2 * x + 3] = 1

    def add_contents(self) -> None:
        look, labels = self.look, self.labels
        room, lower = (1.0, 0.0) if self.cages is None else (0.78, random.uniform(0, 0.06))
        ghosts = 0.4 * (look.paper and len(self.filled) > 5 and chance(0.45))
        for y, x in CELLS:
            centre = (x + 0.5, y + 0.5 + lower)
            if chance(ghosts):
                self.glyphs.add_ghost(look.canvas, centre, look.ink)
            if (y, x) not in self.filled:
                continue
            inks = (look.ink, look.pen)
            if not look.paper and chance(0.03):
                inks = (look.ground, look.ground)
                look.canvas.circle(centre, 0.45, look.pen) if chance(0.5) else look.shade([(y, x)], look.pen, 0.03)
            elif chance(0.01):
                look.canvas.circle(centre, random.uniform(0.38, 0.46), look.pen, 0.03)
            labels.classes[y, x], labels.hands[y, x] = self.glyphs.fill(look.canvas, centre, inks, look.paper, room)
        if self.cages is not None:
            self.add_totals(self.cages)
