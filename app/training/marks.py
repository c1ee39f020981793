"""What the reader must notice and does not read, and what merely lies around a grid."""

import random

from canvas import SIZE, Point, chance, hue, mixed
from glyphs import Glyphs, near, typeset
from ruling import CELLS, Look

WORDS = ("Sudoku the of puzzle Easy 12 grid Mistakes: 0/3 03:45 No. 4,512 solution row digits Fill in every "
         "New Game").split()


def random_path(length: int) -> list[Point]:
    y, x = random.choice(CELLS)
    path = [(x + 0.5, y + 0.5)]
    while len(path) < length:
        across, down = random.choice([(1, 0), (0, 1), (-1, 0), (0, -1)] * 2 + [(1, 1), (-1, 1), (1, -1), (-1, -1)])
        step = (path[-1][0] + across, path[-1][1] + down)
        if 0 < min(step) and max(step) < SIZE:
            path.append(step)
    return path


def add_lines(look: Look) -> list[Point]:
    """Thermometers, arrows and plain lines. Returns the places that they cross."""
    kind, places = random.choice(["thermometer", "arrow", "line"]), []
    width = random.uniform(0.025, 0.08) if kind == "arrow" else random.uniform(0.07, 0.33)
    colour = mixed(look.ground, look.ink, random.uniform(0.18, 0.4) + 0.3 * (kind == "arrow"))
    for _ in range(random.randint(1, 4)):
        path = random_path(random.randint(2, 6))
        look.canvas.line(path, colour if kind != "line" or chance(0.3) else mixed(look.ground, hue(), 0.6), width)
        if kind != "line":
            look.canvas.circle(path[0], 0.38, colour)
        if kind == "arrow":
            look.canvas.circle(path[0], 0.38 - width, look.ground)
            (x, y), (a, b) = path[-1], [(before - last) / 7 for before, last in zip(path[-2], path[-1])]
            look.canvas.line([(x + a + b, y + b - a), (x, y), (x + a - b, y + b + a)], colour, width)
        places += path + [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip(path, path[1:])]
    return places


def add_signs(look: Look, glyphs: Glyphs) -> list[Point]:
    """Dots, letters and inequalities between cells, and circles where four meet."""
    kind, font, size = random.choice(["dot", "dot", "XV", "<>", "circle"]), glyphs.font(), random.uniform(0.09, 0.16)
    places = []
    for _ in range(random.randint(2, 12)):
        upright = chance(0.5)
        line, along = random.randint(1, SIZE - 1), random.randint(1, SIZE - 1) - 0.5 * (kind != "circle")
        places.append(at := (line, along) if upright else (along, line))
        look.canvas.circle(at, size * (2.2 if kind == "circle" else 1), look.ink if kind == "dot" and chance(0.4)
                           else look.ground)
        if kind in ("dot", "circle"):
            look.canvas.circle(at, size * (2.2 if kind == "circle" else 1), look.ink, 0.025)
        if kind != "dot":
            sign = typeset(font, str(random.randint(1, 99)) if kind == "circle" else random.choice(kind),
                           size * (1.3 if kind == "circle" else 2.4))
            look.canvas.stamp(sign.rotate(90 * (kind == "<>" and not upright), expand=True), at, look.ink)
    return places


def add_clues(look: Look, glyphs: Glyphs) -> list[Point]:
    font, height, highest = glyphs.font(), random.uniform(0.25, 0.55), random.choice([6, 9, 35])
    share, away, places = random.uniform(0.3, 1), random.uniform(0.35, 0.55), []
    for side, way in random.sample([(-1, 1), (-1, -1), (1, 1), (1, -1)], random.randint(2, 4)):
        for along in (index + 0.5 for index in range(SIZE) if chance(share)):
            x, y = (SIZE / 2 + side * (SIZE / 2 + away), along)[::way]
            look.canvas.stamp(typeset(font, str(random.randint(1, highest)), height), (x, y), look.ink)
            x, y = (SIZE / 2 + side * (SIZE / 2 + 0.5), along)[::way]
            places.append((x, y))
    return places


def add_surroundings(look: Look, glyphs: Glyphs) -> None:
    """Captions, coordinates, rules and panels."""
    font = glyphs.font()
    if chance(0.12):
        height, away = random.uniform(0.15, 0.3), random.uniform(0.2, 0.4)
        colour, rows = mixed(look.ink, look.ground, random.uniform(0, 0.5)), random.choice(["ABCDEFGHI", "123456789"])
        for index in range(SIZE):
            look.canvas.stamp(typeset(font, str(index + 1), height), (index + 0.5, -away), colour)
            look.canvas.stamp(typeset(font, rows[index], height), (-away, index + 0.5), colour)
        return
    for side, way in random.sample([(-1, 1), (-1, -1), (1, 1), (1, -1)], random.randint(0, 4)):
        edge = SIZE / 2 + side * (SIZE / 2 + random.uniform(0.12, 0.8))
        if chance(0.4):
            (a, b), (c, d) = (edge, -1)[::way], (edge + side * random.choice([0.03, 0.1, 2]), SIZE + 1)[::way]
            look.canvas.rectangle((a, b), (c, d), look.tint(0.1, 1))
            continue
        height = random.uniform(0.14, 0.45)
        for line in range(random.randint(1, 2) if way < 0 else random.randint(2, 14)):
            text = typeset(font, random.choice(WORDS), height) if chance(0.3) else typeset(
                font, random.choice(WORDS[:6]) + " of the " + random.choice(WORDS[:9]), height)
            at = (random.uniform(1, 5), edge + side * height * (0.5 + 1.6 * line)) if way < 0 else (
                edge + side * text.width / 160, line * height * 1.8)
            look.canvas.stamp(text, near(at, 0), look.ink)
