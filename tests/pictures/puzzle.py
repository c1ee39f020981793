"""Puzzle lines, and the rows of expected.tsv."""

import math
from dataclasses import dataclass
from typing import NamedTuple

SYMBOLS = ".123456789ABCDEFG"
BOX_HEIGHTS = {4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4}
Cells = frozenset[int]


class Row(NamedTuple):
    file: str
    kind: str  # page, screenshot or photo
    board: str
    truth: str  # a puzzle line, "unread" or "none"


@dataclass
class Puzzle:
    size: int
    givens: str
    regions: set[Cells]  # the ordinary boxes, unless the line has others
    cages: dict[Cells, int]
    diagonal: bool

    @property
    def jigsaw(self) -> bool:
        return self.regions != boxes(self.size)

    @property
    def label(self) -> str:
        return f"{self.size}{' jigsaw' * self.jigsaw}{' killer' * bool(self.cages)}{' x' * self.diagonal}"


def cell_index(name: str, size: int) -> int:
    return (ord(name[0]) - ord("A")) * size + int(name[1:]) - 1


def names(cells: Cells, size: int) -> str:
    return "+".join(f"{chr(ord('A') + cell // size)}{cell % size + 1}" for cell in sorted(cells))


def partition(labels: list) -> set[Cells]:
    return {frozenset(cell for cell, other in enumerate(labels) if other == label) for label in set(labels)}


def boxes(size: int) -> set[Cells]:
    if not (height := BOX_HEIGHTS.get(size)):
        return set()
    return partition([(cell // size // height, cell % size // (size // height)) for cell in range(size * size)])


def parse(line: str) -> Puzzle:
    givens, *rest = line.split()
    size = math.isqrt(len(givens))
    words = dict(word.split("=", 1) for word in rest)
    rules = words.get("rules", "").split(",")
    regions = partition(list(words["regions"])) if "regions" in words else set() if "latin" in rules else boxes(size)
    cages = {}
    for cage in filter(None, words.get("cages", "").split(",")):
        total, cells = cage.split(":")
        cages[frozenset(cell_index(name, size) for name in cells.split("+"))] = int(total)
    return Puzzle(size, givens, regions, cages, "diagonal" in rules)
