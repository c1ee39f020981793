"""Makes pictures of other programs' puzzles, with what each holds: an open half to work with, and a held half."""

import argparse
import re
from pathlib import Path
from random import Random

from PIL import Image

import ksudoku
import photo
import sgt
from puzzle import SYMBOLS, Puzzle, Row, names, parse

# Solo's parameters, by size: j is a jigsaw, x has diagonals and k is a killer. A page has boards of one size, so that
# a photo of one never holds the whole of another.
PRINTED = {
    4: {"2x2": 3, "2x2x": 1},
    5: {"5j": 2, "5jx": 1},
    6: {"2x3": 3, "2x3x": 2, "6j": 2, "6jx": 1, "2x3k": 6, "2x3xk": 2, "6jk": 2},
    7: {"7j": 2, "7jx": 1},
    8: {"2x4": 3, "2x4x": 1, "8j": 2},
    9: {"3x3": 3, "3x3x": 3, "9j": 4, "9jx": 2, "3x3k": 14, "3x3xk": 4, "9jk": 4, "9jxk": 1},
    12: {"3x4": 3, "3x4x": 1},
    16: {"4x4": 3, "4x4x": 1},
}
ON_SCREEN = "2x2 2x3 3x3 4x4 5j 9j 9j 3x3x 2x2k 3x3k 3x3k 3x3k".split()  # in each theme
WINDOWS = [(800, 640), (1000, 800), (1366, 740), (1280, 1000), (1920, 1050)]
OTHERS = {
    "unread": "unequal:5de unequal:6de unequal:5ade unequal:6ade towers:5de towers:6de keen:4de keen:6de keen:9de",
    "none": "loopy:7x7t0de singles:6x6de filling:9x9 filling:13x9 bridges:7x7 range:9x6 unruly:8x8dt tents:8x8de",
}


class Half:
    def __init__(self, folder: Path, cli: str, seed: int, lines: set[str]):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.cli, self.seed = folder, cli, f"{seed} {folder.name}"
        self.lines = lines  # of both halves, which must share no puzzle
        self.random = Random(self.seed)
        self.rows: list[Row] = []
        self.scenes: list[tuple[Row, photo.Source]] = []

    def solo(self, parameters: str) -> tuple[str, str]:
        """A game ID and its puzzle line."""
        while True:
            game = sgt.game_id("solo", parameters + "db", self.random)
            line = sgt.run([self.cli, "convert", "--to", "line", game])
            if line not in self.lines and sgt.run([self.cli, "count", "--limit", "2", line]) == "1":
                self.lines.add(line)
                return game, line

    def page(self, game: str, ids: list[str], truths: list[tuple[str, str]], across: int, scale: float) -> None:
        page, dpi = sgt.print_page(game, ids, across, scale), self.random.choice([100, 120, 150, 150, 200])
        name = f"{len(self.rows):03}-{game}"
        if game == "solo" and len({row.file for row in self.rows}) % 7 == 3:
            sgt.write_pdf(page, self.folder / (name := f"{name}.pdf"))
        else:
            sgt.render(page, dpi).save(self.folder / (name := f"{name}-{dpi}dpi.png"))
        for truth, box in zip(truths, sgt.places(page, len(ids))):
            def source(side: float, box: sgt.Box = box) -> tuple[Image.Image, sgt.Box]:
                dpi = min(600, round(side / max(box[2] - box[0], box[3] - box[1])))
                return sgt.render(page, dpi), (box[0] * dpi, box[1] * dpi, box[2] * dpi, box[3] * dpi)
            self.add(Row(name, "page", *truth), source)

    def add(self, row: Row, source: photo.Source) -> None:
        self.rows.append(row)
        self.scenes.append((row, source))

    def pages(self) -> None:
        for size, boards in PRINTED.items():
            waiting = [parameters for parameters, count in boards.items() for _ in range(count)]
            self.random.shuffle(waiting)
            while waiting:
                count = self.random.choice([1, 2, 3, 4] if size <= 9 else [1, 2] if size == 12 else [1])
                games, waiting = [self.solo(parameters) for parameters in waiting[:count]], waiting[count:]
                scale = self.random.choice([1, 1.25, 1.5]) if len(games) <= 2 and size <= 9 else 1
                self.page("solo", [game for game, _ in games], [(parse(line).label, line) for _, line in games],
                          1 + (len(games) > 2), scale)
        for truth, others in OTHERS.items():
            for game, parameters in (other.split(":") for other in others.split()):
                self.page(game, [sgt.game_id(game, parameters, self.random)], [(game, truth)], 1, 1.25)

    def with_lone_cells(self, line: str) -> str:
        """KSudoku's own killers have cages of one cell, shown as givens. Solo's have none, so split some pairs."""
        puzzle, solution = parse(line), sgt.run([self.cli, "solve", line])
        pairs = [cells for cells in puzzle.cages if len(cells) == 2]
        for pair in self.random.sample(pairs, min(len(pairs), self.random.randint(0, puzzle.size // 3))):
            del puzzle.cages[pair]
            puzzle.cages |= {frozenset([cell]): SYMBOLS.index(solution[cell]) for cell in pair}
        givens = "".join(digit if frozenset([cell]) in puzzle.cages else "." for cell, digit in enumerate(solution))
        cages = ",".join(f"{total}:{names(cells, puzzle.size)}" for cells, total in puzzle.cages.items())
        return f"{givens} cages={cages}"

    def screenshot(self, game: str, puzzle: Puzzle, theme: str, board: str, truth: str) -> None:
        window = self.random.choice(WINDOWS)
        # The Egyptian cursor hides the total under it, and the first cell always has one.
        free = [max(cells) for cells in puzzle.cages] or range(1, puzzle.size ** 2)
        moved = self.random.random() < 0.5 or (theme == "egyptian" and bool(puzzle.cages))
        cursor = self.random.choice([cell for cell in free if cell]) * moved
        shot = ksudoku.screenshot(game, puzzle.size, theme, window, cursor, self.random.random() < 0.65)
        name = f"{len(self.rows):03}-ksudoku-{theme}.png"
        shot.save(self.folder / name)
        self.add(Row(name, "screenshot", board, truth), lambda _: (shot, ksudoku.grid_place(puzzle.size, *window)))

    def screenshots(self) -> None:
        for theme, keen in zip(ksudoku.THEMES, self.random.sample(["4de", "6de", "9de"], 3)):
            for parameters in ON_SCREEN:
                line = self.solo(parameters)[1]
                puzzle = parse(line := self.with_lone_cells(line) if "k" in parameters else line)
                self.screenshot(ksudoku.saved_game(puzzle), puzzle, theme, puzzle.label, line)
            puzzle, operators = ksudoku.from_keen(sgt.game_id("keen", keen, self.random))
            self.screenshot(ksudoku.saved_game(puzzle, operators), puzzle, theme, "mathdoku", "unread")

    def photos(self) -> None:
        for number, (row, source) in enumerate(self.scenes):
            if row.truth in OTHERS and number % 3:
                continue
            name = f"{number:03}-photo-{'-'.join(re.findall(r'-([a-z]+)', row.file))}.jpg"
            small_print = any(word in row.board for word in ("killer", "keen", "mathdoku", "12", "16"))
            photo.take(source, row.kind == "page", small_print, self.folder / name, Random(f"{self.seed} {number}"))
            self.rows.append(row._replace(file=name, kind="photo"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/picture-set", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cli", required=True)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seen: set[str] = set()
    for name in ("open", "held"):
        half = Half(options.folder / name, options.cli, options.seed, seen)
        for stage in (half.pages, half.screenshots, half.photos):
            stage()
            (half.folder / "expected.tsv").write_text("".join("\t".join(row) + "\n" for row in half.rows))
        print(f"{half.folder}: {len({row.file for row in half.rows})} pictures")
