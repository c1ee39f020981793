"""What may stand in a cell: print, handwriting, notes and scribbles."""

import random
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from canvas import UNIT, Canvas, Colour, Point, chance
from strokes import written

# The classes, as in core/vision/glyphs.cpp.
NAMES = ["", *map(str, range(1, 17)), "marks", "0", *"ABCDEFGHIJKLMNOP"]
BLANK, MARKS = 0, NAMES.index("marks")
PRINT, HAND, UNKNOWN = 0, 1, -1


@cache
def face(font: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 80)


@cache
def glyph(font: str, text: str) -> Image.Image:
    picture = Image.new("L", (60 + 70 * len(text), 160))
    ImageDraw.Draw(picture).text((30, 20), text, 255, face(font))
    return picture.crop(picture.getbbox())


def typeset(font: str, text: str, height: float, widest: float = 9) -> Image.Image:
    """So that an 8 would be that many cells high."""
    picture = glyph(font, text)
    scale = height * UNIT / glyph(font, "8").height
    width = min(picture.width * scale * random.uniform(0.85, 1.12), widest * UNIT)
    return picture.resize((max(2, round(width)), max(2, round(picture.height * scale))), Image.Resampling.BILINEAR)


def families(packages: list[str]) -> list[list[str]]:
    """The font files of each Debian package that have digits and letters."""
    usable = subprocess.check_output(["/usr/bin/fc-list", "-f", "%{file}\n", ":charset=30-39 41-50 61-67"], text=True)
    listed = [subprocess.check_output(["dpkg", "-L", package], text=True).split("\n") for package in packages]
    odd = ("Symbol", "D050", "Z003", "Initials", "Keyboard", "_K", "_I.", "Math", "Hairline", "Thin", "SC")
    return [sorted(file for file in files if file in usable.split("\n") and file.endswith(("ttf", "otf"))
                   and not any(word in file for word in odd)) for files in listed]


def scribble(size: int) -> Image.Image:
    picture = Image.new("L", (size, size))
    turns = [(random.uniform(0, size / 4) + turn % 2 * size * 0.7, random.uniform(0, size)) for turn in range(14)]
    ImageDraw.Draw(picture).line(turns, 255, random.randint(2, 5))
    return picture.rotate(random.uniform(0, 180))


def near(centre: Point, spread: float, x: float = 0, y: float = 0) -> Point:
    return random.gauss(centre[0] + x, spread), random.gauss(centre[1] + y, spread)


class Glyphs:
    def __init__(self, printed: list[str], cursive: list[str], mnist: Path) -> None:
        self.printed = families(printed)
        self.cursive = [family for family in families(cursive) if family]
        sheet = np.asarray(Image.open(mnist).convert("L"))
        self.mnist = sheet.reshape(10, 5, 20, 100, 20).transpose(0, 1, 3, 2, 4).reshape(10, 500, 20, 20)

    def font(self) -> str:
        # The first few are the commonest in print and on screens.
        family = random.choice(self.printed[:4] if chance(0.35) else self.printed)
        upright = [file for file in family if "talic" not in file and "blique" not in file]
        return random.choice(upright if chance(0.93) else family)

    def handwritten(self, name: str, height: float) -> Image.Image:
        source = random.random()
        if source < 0.08 or name not in NAMES[1:10]:
            return typeset(random.choice(random.choice(self.cursive)), name, height, 0.8)
        if source < 0.76:
            return written(int(name), height * UNIT, random.uniform(1.6, 2.7 + height * 4))
        large = Image.fromarray(random.choice(self.mnist[int(name)])).resize((80, 80), Image.Resampling.BICUBIC)
        # Its pen is thick, and the higher the cut, the thinner.
        cut = random.randint(50, 130)
        thin = large.point([min(255, max(0, (level - cut) * 4)) for level in range(256)])
        thin = thin.crop(thin.getbbox())
        return thin.resize((max(2, round(thin.width * height * UNIT / thin.height)), round(height * UNIT)))

    def add_jottings(self, canvas: Canvas, centre: Point, ink: Colour, tallest: float) -> None:
        count = random.choice([1, 2, 2, 2, 3, 3, 4])
        height = random.uniform(0.18, min(0.3, tallest) if count in (1, 4) else tallest)
        pitch = min(height * random.uniform(0.6, 0.9), 0.85 / count)
        x = random.uniform(-1, 1) * (0.45 - pitch * count / 2)
        y = random.choice([-1, -1, random.uniform(-1, 1)]) * (0.42 - height / 2)
        for place in range(count):
            canvas.stamp(self.handwritten(str(random.randint(1, 9)), height * random.uniform(0.9, 1.1)),
                         near(centre, 0.015, x + (place - (count - 1) / 2) * pitch, y), ink)

    def add_notes(self, canvas: Canvas, centre: Point, ink: Colour, room: float) -> None:
        font, height, pitch = self.font(), random.uniform(0.15, 0.27) * room, random.uniform(0.25, 0.33) * room
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8])))
        in_a_row = len(digits) < 6 and chance(0.2)
        for place, digit in enumerate(digits):
            slot = random.randrange(9) if len(digits) == 1 else digit - 1
            x, y = ((place - (len(digits) - 1) / 2) * height * 0.8, 0) if in_a_row else (
                (slot % 3 - 1) * pitch, (slot // 3 - 1) * pitch)
            canvas.stamp(typeset(font, str(digit), height), near(centre, 0, x, y), ink)

    def add_handwritten(self, canvas: Canvas, centre: Point, ink: Colour, name: str, room: float) -> None:
        if chance(0.04):
            side = random.choice([-0.22, 0.22])
            canvas.stamp(scribble(random.randint(25, 38)), near(centre, 0.05, -side), ink)
            canvas.stamp(self.handwritten(name, random.uniform(0.45, 0.65)), near(centre, 0.03, side), ink)
            return
        canvas.stamp(self.handwritten(name, random.uniform(0.45, 0.9 * room)), near(centre, 0.055), ink)
        if chance(0.06):
            self.add_jottings(canvas, centre, ink, 0.22)

    def add_ghost(self, canvas: Canvas, centre: Point, ink: Colour) -> None:
        """What shows through from the other side, or was rubbed out."""
        ghost = ImageOps.mirror(typeset(self.font(), random.choice("2345678AEgs"), random.uniform(0.25, 0.8)))
        if chance(0.25):
            ghost = self.handwritten(str(random.randint(1, 9)), random.uniform(0.4, 0.8))
        canvas.stamp(ghost, near(centre, 0.17), ink, random.uniform(0.03, 0.24))

    def fill(self, canvas: Canvas, centre: Point, inks: tuple[Colour, Colour], paper: bool,
             room: float) -> tuple[int, int]:
        """With anything, in the ink of print or the player's. Returns its class, and whether it is handwritten."""
        kind = random.random()
        name = random.choice(NAMES[1:10] if chance(0.66) else NAMES[10:MARKS] + NAMES[MARKS + 1 :])
        if kind < 0.1 or (kind < 0.22 and not paper):
            self.add_notes(canvas, centre, random.choice(inks), room)
        elif kind < 0.18:
            self.add_jottings(canvas, centre, inks[1], 0.42)
        elif kind < 0.19:
            canvas.stamp(scribble(random.randint(30, 60)), centre, inks[1])
        elif kind < 0.235 and (kind < 0.2 or not paper):
            canvas.stamp(typeset(self.font(), random.choice("RUVWXYQ+?"), random.uniform(0.4, 0.7)), centre, inks[0])
        elif kind < 0.56 and paper:
            name = name if chance(0.25) else random.choice(NAMES[1:10])
            self.add_handwritten(canvas, centre, inks[1], name, room)
            return NAMES.index(name), HAND
        else:
            text = name.lower() if name in "ABCDEFG" and chance(0.4) else name
            height = random.uniform(0.32, 0.6 if len(name) > 1 or chance(0.4) else 0.8 * room)
            canvas.stamp(typeset(self.font(), text, height, 0.8 * room), near(centre, 0.025), inks[chance(0.2)])
            return NAMES.index(name), PRINT
        return MARKS, UNKNOWN
