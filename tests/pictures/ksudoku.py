"""Screenshots of KSudoku, on the current X display."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from puzzle import SYMBOLS, Cells, Puzzle, partition
from sgt import Box, run

THEMES = {"egyptian": "default", "abstraction": "abstraction", "scribble": "ksudoku_scrible"}
OPERATORS = "=dsma"  # Keen's letters, at KSudoku's numbers


def saved_game(puzzle: Puzzle, operators: dict[Cells, str] | None = None) -> str:
    size = puzzle.size

    def element(tag: str, cells: Cells, attributes: str = "") -> str:  # KSudoku counts down the columns.
        indices = sorted(cell % size * size + cell // size for cell in cells)
        return f'<{tag} size="{len(cells)}" {attributes}>{" ".join(map(str, indices))}</{tag}>'

    square = size in (4, 9, 16) and not puzzle.jigsaw
    houses = [] if square else sorted(puzzle.regions, key=min)
    if puzzle.diagonal:
        houses += [frozenset(row * size + abs(start - row) for row in range(size)) for start in (0, size - 1)]
    parts = [element("clique", house) for house in houses]
    for cells, total in puzzle.cages.items():
        operator = operators[cells] if operators else "a" if len(cells) > 1 else "="
        parts.append(element("cage", cells, f'operator="{OPERATORS.index(operator)}" value="{total}"'))
    kind = ("Mathdoku" if operators else "KillerSudoku" if puzzle.cages else "XSudoku" if puzzle.diagonal
            else "Jigsaw" if puzzle.jigsaw else "Plain")
    values = "".join(puzzle.givens[x::size] for x in range(size)).translate(str.maketrans(SYMBOLS, "_bcdefghijklmnopq"))
    return (f'<ksudoku><game><puzzle><graph type="custom" name="{kind}" specific-type="{kind}" order="{size}" '
            f'sizeX="{size}" sizeY="{size}" sizeZ="1" ncliques="{(2 + square) * size + len(houses)}">'
            f'<sudokugroups at="0" withblocks="{square:d}"/>{"".join(parts)}</graph>'
            f"<values>{values}</values></puzzle></game></ksudoku>")


def from_keen(game_id: str) -> tuple[Puzzle, dict[Cells, str]]:
    """Keen is Mathdoku. Its ID gives the runs of open edges between walls, and then each cage's clue."""
    parameters, walls, clues = re.split("[:,]", game_id)
    size = int(parameters)
    edges = [(y * size + x, y * size + x + 1) for y in range(size) for x in range(size - 1)]
    edges += [(y * size + x, y * size + x + size) for x in range(size) for y in range(size - 1)]
    runs = re.findall(r"(\D)(\d*)", walls)
    marks = "".join((" " * max(0, ord(letter) - ord("a") + 1) + "|") * int(times or 1) for letter, times in runs)
    labels = list(range(size * size))
    for (one, other), mark in zip(edges, marks):
        if mark == " ":
            labels = [labels[one] if label == labels[other] else label for label in labels]
    cages = dict(zip(sorted(partition(labels), key=min), re.findall(r"(\D)(\d+)", clues), strict=True))
    puzzle = Puzzle(size, "." * size * size, set(), {cells: int(clue[1]) for cells, clue in cages.items()}, False)
    return puzzle, {cells: clue[0] for cells, clue in cages.items()}


def grid_place(size: int, width: int, height: int) -> Box:
    """Roughly where a window has its grid: in the middle of the view, with half a cell around it."""
    x, y, half = width / 2 + 33, height / 2 + 11, min(width - 85, height - 104) * size / (size + 1.05) / 2
    return x - half, y - half, x + half, y + half


def screenshot(game: str, size: int, theme: str, window: tuple[int, int], cursor: int, highlights: bool) -> Image.Image:
    """The cursor starts on cell 0, with nothing highlighted. On any other, the pointer has brought it there."""
    def settled() -> Image.Image:
        last, deadline = None, time.monotonic() + 120
        while True:
            shot = ImageGrab.grab((0, 0, *window))
            # On a busy machine the list of games stays still while the game loads, but processor time is spent.
            ticks = Path(f"/proc/{program.pid}/stat").read_text().split()[13:15]
            # A window that has yet to draw its theme has few colours.
            if (shot, ticks) == last and not shot.getcolors(1000):
                return shot
            assert time.monotonic() < deadline, "KSudoku did not show the game."
            last = shot, ticks
            time.sleep(0.7)

    with tempfile.TemporaryDirectory() as home:
        Path(home, "game.ksudoku").write_text(game)
        Path(home, "ksudokurc").write_text(
            f"[Themes]\ntheme=themes/{THEMES[theme]}.desktop\n[Options]\nshowHighlights={str(highlights).lower()}\n")
        folders = {f"XDG_{name}": home for name in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "RUNTIME_DIR")}
        run(["xdotool", "mousemove", "9999", "9999"])
        program = subprocess.Popen(
            ["/usr/games/ksudoku", "--qwindowgeometry", "{}x{}+0+0".format(*window), f"{home}/game.ksudoku"],
            env=os.environ | folders | {"HOME": home, "LANGUAGE": "en", "QT_QPA_PLATFORM": "xcb"},
            stderr=subprocess.DEVNULL)
        try:
            settled()
            if "<cage" in game:  # A message explains the rules.
                run("timeout 60 xdotool search --sync --onlyvisible --name ^Playing windowfocus --sync".split())
                run("xdotool sleep 0.3 key Return sleep 0.3".split())
            if cursor:
                left, top, right, _ = grid_place(size, *window)
                cell = (right - left) / size
                x, y = left + (cursor % size + 0.5) * cell, top + (cursor // size + 0.5) * cell
                run(f"xdotool mousemove {x:.0f} {y:.0f} sleep 0.2 mousemove_relative 1 1".split())
            return settled()
        finally:
            program.terminate()
            program.wait()
