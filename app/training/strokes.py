"""Handwritten digits, made of the strokes that people use for each."""

import random

import numpy as np
from PIL import Image, ImageDraw

# The ways to write each digit. A stroke is a smooth curve through points on a grid of 0 to 9, across and then down,
# and a bar parts two strokes, so a sharp corner is two of them.
WAYS = {
    1: ["50 55 59", "60 55 49", "23 42 60|60 65 69", "05 33 60|60 65 69", "32 41 50|50 55 59|19 59 99",
        "22 41 50|50 55 59|29 59 89", "31 50|50 55 59"],
    2: ["12 30 60 82 65 19|19 59 99", "12 40 72 65 38 19 07 27 58 99", "11 50 82 46 19|19 48 98",
        "23 21 50 71 64 28 19|19 49 89", "10 50 81 55 19|19 59 99"],
    3: ["11 40 71 63 34|34 75 87 59 18", "10 40 80|80 62 34|34 74 87 59 18", "21 50 82 44|44 86 78 49 08",
        "11 50 72 44 75 87 49 19"],
    4: ["60 33 06|06 56 96|60 65 69", "20 13 06|06 56 96|63 66 69", "10 13 15|15 55 85|80 85 89",
        "40 23 06 46 95|64 67 59", "10 03 25 64 80|80 75 79", "50 23 06|06 46 96|54 57 59"],
    5: ["20 22 14|14 53 85 78 49 18|20 50 90", "80 50 20|20 12 14|14 54 86 69 19", "90 40 22 34 75 77 49 08",
        "30 22 24|24 64 87 59 18|31 60 90"],
    6: ["70 31 15 28 59 87 65 35 17", "60 23 17 49 78 75 45 27", "81 50 22 16 39 78 86 54 16", "50 24 18 49 87 65 37 39"],
    7: ["00 40 90|90 64 39", "10 50 90|90 65 49|25 55 95", "02 00|00 40 80|80 64 49", "01 41 80|80 65 59|35 65 94",
        "10 41 80|80 74 69"],
    8: ["71 40 11 34 76 78 49 18 26 63 80", "54 21 50 81 54 17 49 87 54", "50 22 54 82 50|54 17 59 97 54",
        "80 40 22 55 77 49 27 54 91"],
    9: ["81 50 12 24 54 81|81 85 79", "81 40 12 34 73 81|81 86 69 28", "71 40 12 24 63 80|80 65 49",
        "73 44 12 40 81 84 68 29", "80 30 03 34 81|81 75 79"],
}


def curve(points: np.ndarray) -> np.ndarray:
    """A Catmull-Rom spline."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, 7)[:, None]
    basis = np.hstack([-t**3 + 2 * t**2 - t, 3 * t**3 - 5 * t**2 + 2, -3 * t**3 + 4 * t**2 + t, t**3 - t**2]) / 2
    return np.concatenate([basis @ padded[start : start + 4] for start in range(len(points) - 1)])


def written(digit: int, height: float, pen: float) -> Image.Image:
    """White on black, with a pen of that width."""
    shake = random.uniform(0.15, 0.55)
    moved = np.random.normal(0, shake, (10, 10, 2))
    bend = np.random.normal(0, 0.035, (2, 3))
    width, slant = random.uniform(0.45, 0.9), random.gauss(0.08, 0.14)
    curves = []
    for stroke in random.choice(WAYS[digit]).split("|"):
        places = [(int(word[0]), int(word[1])) for word in stroke.split()]
        points = np.array([place + moved[place] for place in places])
        points[[0, -1]] += np.random.normal(0, shake / 2, (2, 2))
        x, y = (curve(points) - 4.5).T
        x, y = np.stack([x, y]) + bend @ np.stack([x * x / 2, x * y, y * y / 2])
        curves.append(np.stack([x * width - y * slant, y], 1))
    low, high = np.concatenate(curves).min(0), np.concatenate(curves).max(0)
    scale = 2 * height / (high - low)[1]
    size = ((high - low) * scale + 4 * pen + 4).astype(int)
    picture = Image.new("L", tuple(size))
    draw = ImageDraw.Draw(picture)
    for line in curves:
        pressure = random.randint(170, 255)
        draw.line(((line - low) * scale + 2 * pen + 2).ravel().tolist(), pressure, round(2 * pen), "curve")
    return picture.reduce(2)
