"""What a phone would make of a puzzle on a page or a screen."""

import cmath
import math
from pathlib import Path
from random import Random
from typing import Callable

import numpy as np
from PIL import Image, ImageFilter

from sgt import Box

WIDTHS = [1280, 1280, 1600, 1600, 1600, 1600, 2048, 2048, 2048, 2048, 2304, 2560, 2560, 3264, 4032]
Size = tuple[int, int]
# Given the pixels wanted across the puzzle, the flat picture and where the puzzle is in it.
Source = Callable[[float], tuple[Image.Image, Box]]


def project(flat: Image.Image, box: Box, frame: Size, side: float, paper: bool, random: Random) -> Image.Image:
    """Follows rays from a pinhole to the page. Lengths are in sides of the puzzle, from its middle."""
    distance = 0.8 * max(frame) / side  # a phone's usual lens
    tilt, uphill = math.radians(random.uniform(0, 20)), cmath.rect(1, random.uniform(0, math.tau))
    turn = cmath.rect(1, math.radians(random.uniform(-6, 6) + random.choice([0] * 12 + [90, 180, 270])))
    bend, phase = paper * random.uniform(0, 0.035), random.uniform(0, math.tau)
    shift = complex(*((length - side) * random.uniform(-0.12, 0.12) for length in frame))
    left, top, right, bottom = box

    def source(x: float, y: float) -> complex:
        ray = (complex(x - frame[0] / 2, y - frame[1] / 2) - shift) / side
        along, across = (ray / uphill).real, (ray / uphill).imag
        point = complex(along / math.cos(tilt), across) / (1 + along * math.tan(tilt) / distance) * uphill * turn
        point += 1j * bend * (1 + point.imag / 2) * (math.sin(2 * point.real + phase) - math.sin(phase))
        return complex(left + right, top + bottom) / 2 + point * max(right - left, bottom - top)

    # Step back until the whole puzzle is well inside the frame.
    rim = [source(frame[0] * x, frame[1] * y) for t in np.linspace(0, 1, 80)
           for x, y in ((t, 0.015), (t, 0.985), (0.015, t), (0.985, t))]
    if any(left < point.real < right and top < point.imag < bottom for point in rim):
        return project(flat, box, frame, side * 0.97, paper, random)
    mesh = []
    for x in range(0, frame[0], 32):
        for y in range(0, frame[1], 32):
            corners = source(x, y), source(x, y + 32), source(x + 32, y + 32), source(x + 32, y)
            mesh.append(((x, y, x + 32, y + 32), [part for corner in corners for part in (corner.real, corner.imag)]))
    table = random.randint(30, 130) if paper else 25
    return flat.transform(frame, Image.MESH, mesh, Image.BICUBIC, fillcolor=(table,) * len(flat.mode)).convert("RGB")


def blur(picture: Image.Image, reach: float, random: Random) -> Image.Image:
    if random.random() < 0.65:
        return picture.filter(ImageFilter.GaussianBlur(max(0.6, reach)))
    angle, shaken = random.uniform(0, math.pi), picture
    for step in range(1, 7):
        moved = (round(step * reach / 2 * math.cos(angle)), round(step * reach / 2 * math.sin(angle)))
        shaken = Image.blend(shaken, picture.rotate(0, translate=moved, fillcolor="grey"), 1 / (step + 1))
    return shaken.filter(ImageFilter.GaussianBlur(0.6))


def light(frame: Size, random: Random) -> np.ndarray:
    x, y = np.meshgrid(np.linspace(-1, 1, 64), np.linspace(-1, 1, 64))
    lamp = 1 - random.uniform(0.03, 0.08) * ((x - random.uniform(-1, 1)) ** 2 + (y - random.uniform(-1, 1)) ** 2)
    angle = random.uniform(0, math.tau)
    edge = x * math.cos(angle) + y * math.sin(angle) + 0.1 * np.sin(3 * x + 2 * y) - random.uniform(-0.2, 0.8)
    shadow = 1 - random.uniform(0, 0.45) / (1 + np.exp(-edge / random.uniform(0.03, 0.2)))
    return np.asarray(Image.fromarray((lamp * shadow).astype(np.float32)).resize(frame, Image.BICUBIC))[..., None]


def take(source: Source, paper: bool, small_print: bool, path: Path, random: Random) -> None:
    width = random.choice(WIDTHS)
    frame = (width, width * 3 // 4) if random.random() < 0.6 else (width * 3 // 4, width)
    side = min(frame) * random.uniform(0.55, 0.9)
    picture = project(*source(side), frame, side, paper, random)
    # Totals and the digits of large boards must stay legible to a person.
    picture = blur(picture, side * random.uniform(0.0005, 0.0017 if small_print else 0.003), random)
    warmth = random.uniform(-0.03, 0.2) if paper else random.uniform(-0.08, 0.06)
    tint = np.array([1, 1 - warmth * 0.3, 1 - warmth], np.float32) * random.uniform(0.78, 0.97)
    black = random.uniform(15, 55) if paper else random.uniform(5, 25)
    pixels = (black + np.asarray(picture, np.float32) * (1 - black / 255)) * tint * light(frame, random)
    noise = np.random.default_rng(random.getrandbits(32)).standard_normal(pixels.shape, np.float32)
    pixels += noise * random.uniform(2, 7)
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(path, quality=random.randint(60, 90))
