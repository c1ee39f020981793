"""Puzzles and printed pages from Simon Tatham's collection."""

import io
import subprocess
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

Box = tuple[float, float, float, float]  # left, top, right, bottom
GHOSTSCRIPT = ["gs", "-q", "-sPAPERSIZE=a4"]


def run(command: list[str]) -> str:
    return subprocess.check_output(command, text=True).strip()


def game_id(game: str, parameters: str, random: Random) -> str:
    return run([f"/usr/games/sgt-{game}", "--generate", "1", f"{parameters}#{random.getrandbits(48)}"])


def print_page(game: str, ids: list[str], across: int, scale: float) -> bytes:
    command = [f"/usr/games/sgt-{game}", "--print", f"{across}x{-(-len(ids) // across)}", "--scale", str(scale)]
    return subprocess.check_output(command, input="".join(f"{one}\n" for one in ids).encode())


def write_pdf(page: bytes, path: Path) -> None:
    subprocess.run([*GHOSTSCRIPT, "-sDEVICE=pdfwrite", "-o", str(path), "-"], input=page, check=True)


def render(page: bytes, dpi: int) -> Image.Image:
    options = ["-sDEVICE=pgmraw", f"-r{dpi}", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4", "-o", "-", "-"]
    return Image.open(io.BytesIO(subprocess.check_output(GHOSTSCRIPT + options, input=page)))


def places(page: bytes, count: int) -> list[Box]:
    """Where each puzzle is, in inches and in reading order. Only Solo, whose grids have frames, shares a page."""
    def spans(inked: np.ndarray) -> np.ndarray:
        ends = np.flatnonzero(np.diff(inked))
        return (ends if count > 1 else ends[[0, -1]]).reshape(-1, 2)

    ink = np.asarray(render(page, 100)) < 200
    assert not (ink[[0, -1]].any() or ink[:, [0, -1]].any()), "A puzzle runs off the page."
    found = [(left / 100, top / 100, right / 100, bottom / 100)
             for top, bottom in spans(ink.any(1)) for left, right in spans(ink[top:bottom].any(0))]
    assert len(found) == count, "Two puzzles touch."
    return found
