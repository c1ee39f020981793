"""Clean cells to train on, as ink on nothing: print, handwriting, notes and blanks."""

import random
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from strokes import written

# As in core/vision/flat_grid.h.
CELL, WINDOW, PATCH = 64, 68, 32
BLANK, MARKS = 0, 10
PRINT, HAND, UNKNOWN = 0, 1, -1
# The pixels, the class, and whether it is handwritten.
Sample = tuple[np.ndarray, int, int]


@cache
def glyph(font: str, text: str) -> Image.Image:
    picture = Image.new("L", (160, 160))
    ImageDraw.Draw(picture).text((30, 20), text, 255, ImageFont.truetype(font, 80))
    return picture.crop(picture.getbbox())


def families(packages: list[str]) -> list[list[str]]:
    """The font files of each Debian package that have digits."""
    usable = set(subprocess.check_output(["fc-list", "-f", "%{file}\n", ":charset=31-39 41"], text=True).split("\n"))
    listed = [subprocess.check_output(["dpkg", "-L", package], text=True).split("\n") for package in packages]
    odd = ("Symbol", "D050", "Z003", "Initials", "Keyboard", "_K", "_I.", "Math", "Hairline", "Thin")
    return [sorted(file for file in files if file in usable and file.endswith(("ttf", "otf"))
                   and not any(word in file for word in odd)) for files in listed]


def scaled(picture: Image.Image, height: float) -> Image.Image:
    width = picture.width * height / picture.height * random.uniform(0.85, 1.12)
    return picture.resize((max(2, round(width)), round(height)), Image.Resampling.BILINEAR)


def put(cell: Image.Image, picture: Image.Image, x: float, y: float) -> None:
    """Centred there, in cells from the middle."""
    layer = Image.new("L", cell.size)
    layer.paste(picture, (round((WINDOW - picture.width) / 2 + x * CELL), round((WINDOW - picture.height) / 2 + y * CELL)))
    cell.paste(ImageChops.lighter(cell, layer))


def scribble(size: int) -> Image.Image:
    picture = Image.new("L", (size, size))
    turns = [(random.uniform(0, size / 4) + turn % 2 * size * 0.7, random.uniform(0, size)) for turn in range(14)]
    ImageDraw.Draw(picture).line(turns, 255, random.randint(2, 4))
    return picture.rotate(random.uniform(0, 180))


class Cells:
    def __init__(self, printed: list[str], cursive: list[str], mnist: Path) -> None:
        self.printed = families(printed)
        self.cursive = families(cursive)
        sheet = np.asarray(Image.open(mnist).convert("L"))
        self.mnist = sheet.reshape(10, 5, 20, 100, 20).transpose(0, 1, 3, 2, 4).reshape(10, 500, 20, 20)

    def font(self) -> str:
        family = random.choice(self.printed)
        upright = [file for file in family if "talic" not in file and "blique" not in file]
        return random.choice(upright if random.random() < 0.93 else family)

    def handwritten(self, digit: int, height: float) -> Image.Image:
        source = random.random()
        if source < 0.68:
            return written(digit, height, random.uniform(1.3, 2.2 + height / 20))
        if source < 0.76:
            return scaled(glyph(random.choice(random.choice(self.cursive)), str(digit)), height)
        large = Image.fromarray(random.choice(self.mnist[digit])).resize((80, 80), Image.Resampling.BICUBIC)
        # Its pen is thick, and the higher the cut, the thinner.
        cut = random.randint(50, 130)
        thin = large.point([min(255, max(0, (level - cut) * 4)) for level in range(256)])
        return scaled(thin.crop(thin.getbbox()), height)

    def add_jottings(self, cell: Image.Image, tallest: float) -> None:
        count = random.choice([1, 2, 2, 2, 3, 3, 4])
        height = random.uniform(0.18, 0.3 if count in (1, 4) else tallest)
        pitch = min(height * random.uniform(0.6, 0.9), 0.85 / count)
        x = random.uniform(-1, 1) * (0.45 - pitch * count / 2)
        y = random.choice([-1, -1, random.uniform(-1, 1)]) * (0.42 - height / 2)
        for place in range(count):
            put(cell, self.handwritten(random.randint(1, 9), height * CELL * random.uniform(0.9, 1.1)),
                x + (place - (count - 1) / 2) * pitch, y + random.gauss(0, 0.02))

    def add_notes(self, cell: Image.Image) -> None:
        font, height, pitch = self.font(), random.uniform(0.15, 0.27), random.uniform(0.25, 0.33)
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8])))
        in_a_row = len(digits) < 6 and random.random() < 0.2
        height *= 1.25 if in_a_row and 1 < len(digits) < 4 else 1
        for place, digit in enumerate(digits):
            slot = random.randrange(9) if len(digits) == 1 else digit - 1
            x, y = ((place - (len(digits) - 1) / 2) * height * 0.75, 0) if in_a_row else (
                (slot % 3 - 1) * pitch, (slot // 3 - 1) * pitch)
            put(cell, scaled(glyph(font, str(digit)), height * CELL), x, y)

    def add_handwritten(self, cell: Image.Image, digit: int) -> None:
        if random.random() < 0.04:
            side = random.choice([-1, 1])
            put(cell, scribble(random.randint(20, 30)), -0.22 * side, random.gauss(0, 0.1))
            put(cell, self.handwritten(digit, random.uniform(0.45, 0.65) * CELL), 0.22 * side, random.gauss(0, 0.06))
            return
        height = random.uniform(0.45, 0.9)
        put(cell, self.handwritten(digit, height * CELL), random.gauss(0, 0.06), random.gauss(0.01, 0.05))
        if random.random() < 0.06:
            self.add_jottings(cell, 0.22)

    def sample(self) -> Sample:
        cell = Image.new("L", (WINDOW, WINDOW))
        kind, label, hand = random.random(), random.randint(1, 9), UNKNOWN
        if kind < 0.36:
            hand = PRINT
            put(cell, scaled(glyph(self.font(), str(label)), random.uniform(0.34, 0.8) * CELL),
                random.gauss(0, 0.025), random.gauss(0, 0.035))
        elif kind < 0.76:
            hand = HAND
            self.add_handwritten(cell, label)
        elif kind < 0.83:
            label = MARKS
            self.add_jottings(cell, 0.46)
        elif kind < 0.89:
            label = MARKS
            self.add_notes(cell)
        elif kind < 0.905:
            label = MARKS
            letter = glyph(self.font(), random.choice("ACDEFHKLMNOPRUVWX"))
            put(cell, scribble(random.randint(25, 50)) if kind < 0.894 else scaled(letter, random.uniform(25, 45)), 0, 0)
        else:
            label = BLANK
        if random.random() < (0.5 if label == BLANK else 0.12):
            # What shows through from the other side, or was rubbed out.
            ghost = ImageOps.mirror(scaled(glyph(self.font(), random.choice("2345678AEgs")), random.uniform(15, 50)))
            strength = random.uniform(0.05, 0.36)
            put(cell, ghost.point([round(level * strength) for level in range(256)]), *np.random.normal(0, 0.2, 2))
        if hand == PRINT and random.random() < 0.03:
            rim = random.randint(2, 7)
            ImageDraw.Draw(cell).ellipse((rim, rim, WINDOW - rim, WINDOW - rim), None, random.randint(60, 255), 2)
        return np.asarray(cell.resize((PATCH, PATCH), Image.Resampling.BOX)), label, hand
