"""How a scanned record differs from the puzzle that was in the picture."""

from typing import NamedTuple

from puzzle import SYMBOLS, Cells, Puzzle, cell_index, names, parse


class Fault(NamedTuple):
    what: str
    detail: str
    silent: bool


def lone_cages_as_givens(puzzle: Puzzle) -> Puzzle:
    """A cage of one cell says what a given says, and a picture may show either."""
    givens, cages = list(puzzle.givens), dict(puzzle.cages)
    for cells, total in puzzle.cages.items():
        if len(cells) == 1 and 0 < total <= puzzle.size and givens[min(cells)] in (".", SYMBOLS[total]):
            givens[min(cells)] = SYMBOLS[cages.pop(cells)]
    return Puzzle(puzzle.size, "".join(givens), puzzle.regions, cages, puzzle.diagonal)


def wrong_shapes(true: set[Cells], read: set[Cells]) -> list[Cells]:
    """Those read that are not there, and those left out altogether."""
    covered = frozenset().union(*read)
    return sorted((read - true) | {cells for cells in true if not cells & covered}, key=min)


def faults(line: str, record: dict) -> list[Fault]:
    true = lone_cages_as_givens(parse(line))
    read = lone_cages_as_givens(parse(f"{record['givens']} {record.get('rules') or ''}"))
    if read.size != true.size:
        return [Fault("size", f"{read.size} for {true.size}", True)]
    doubts = {cell_index(name, true.size) for name in record["doubts"]}

    def fault(what: str, cells: Cells, detail: str = "") -> Fault:
        return Fault(what, f"{names(cells, true.size)} {detail}".strip(), not cells & doubts)

    found = [Fault("diagonals", "added" if read.diagonal else "missed", True)] * (read.diagonal != true.diagonal)
    for cell, (wanted, given, entry) in enumerate(zip(true.givens, read.givens, record["entries"], strict=True)):
        if given != wanted or entry != ".":  # No picture has a player's digits.
            shown = given if entry == "." else f"the player's {entry}"
            found.append(fault("digits", frozenset([cell]), f"{shown} for {wanted}"))
    found += [fault("notes", frozenset([cell_index(name, true.size)])) for name in record["notes"]]  # Nor any notes.
    found += [fault("regions", cells) for cells in wrong_shapes(true.regions, read.regions)]
    found += [fault("cages", cells) for cells in wrong_shapes(set(true.cages), set(read.cages))]
    return found + [fault("totals", cells, f"{read.cages[cells]} for {total}")
                    for cells, total in true.cages.items() if read.cages.get(cells, total) != total]
