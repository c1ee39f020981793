"""Scans one half of the pictures of scripts/picture-set, and tells how many are read as they should be."""

import argparse
import json
import re
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from compare import Fault, faults
from puzzle import Row

SORTS = {"plain": r"^\d+$", "jigsaw": "jigsaw", "diagonal": " x", "killer": "killer"}  # A board may be of several.


class Scan(NamedTuple):
    records: list[dict]
    outcome: str
    seconds: float


class Result(NamedTuple):
    row: Row
    faults: list[Fault]
    doubts: int | None  # None if it was not found


def scan(cli: str, path: Path) -> Scan:
    start = time.monotonic()
    command = ["timeout", "120", cli, "scan", "--json", "--lang", "en", str(path)]
    done = subprocess.run(command, capture_output=True, text=True)
    records = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    refused = done.returncode == 2 and "marks" in done.stderr.replace(str(path), "")
    outcome = (f"failed with {done.returncode}" if done.returncode not in (0, 1, 2)
               else "a record, and marks" if records and refused else "a record" if records else "marks" if refused else "nothing found")
    return Scan(records, outcome, time.monotonic() - start)


def match(rows: list[Row], found: Scan) -> list[Result]:
    """Pairs a page's puzzles with its records, the closest first, since their order is free."""
    pairs = [(faults(row.truth, record), row, number) for row in rows for number, record in enumerate(found.records)]
    results, taken = dict[Row, Result](), set()
    for wrong, row, number in sorted(pairs, key=lambda pair: (any(f.what == "size" for f in pair[0]), len(pair[0]))):
        if row not in results and number not in taken:
            results[row] = Result(row, wrong, len(found.records[number]["doubts"]))
            taken.add(number)
    missing = [Fault("not read", "left out" if found.records else found.outcome, False)]
    return [results.get(row, Result(row, missing, None)) for row in rows]


def print_shares(title: str, results: list[Result]) -> None:
    if results:
        right = sum(not result.faults for result in results)
        safe = sum(not any(fault.silent for fault in result.faults) for result in results)
        doubts = [result.doubts for result in results if result.doubts is not None]
        print(f"{title:20}{len(results):8}{len(doubts):7}{right:7}{right / len(results):8.1%}"
              f"{safe / len(results):17.1%}{sum(doubts) / max(1, len(doubts)):8.2f}")


def print_miss(result: Result) -> None:
    print(f"{result.row.file} ({result.row.board})")
    for what in dict.fromkeys(fault.what for fault in result.faults):
        some = sorted((fault for fault in result.faults if fault.what == what), key=lambda fault: not fault.silent)
        told = [fault.detail + ("" if result.doubts is None else " (SILENT)" if fault.silent else " (doubted)")
                for fault in some]
        print(f"    {what}: {', '.join(told[:6])}{f', and {len(told) - 6} more' * (len(told) > 6)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/picture-score", description=__doc__)
    parser.add_argument("half", type=Path)
    parser.add_argument("--cli", default=str(Path(__file__).parents[2] / "build/release/bin/pasapas-cli"))
    parser.add_argument("--misses", action="store_true", help="list each miss, with what differed")
    parser.add_argument("--only", metavar="REGEX", default="", help="only the rows whose 'FILE KIND BOARD' matches")
    options = parser.parse_args()
    rows = [Row(*line.split("\t")) for line in (options.half / "expected.tsv").read_text().splitlines()]
    chosen = [row for row in rows if re.search(options.only, " ".join(row[:3]))]
    if not (files := list(dict.fromkeys(row.file for row in chosen))):
        parser.error("no picture matches")
    with ThreadPoolExecutor(2) as pool:
        scans = dict(zip(files, pool.map(lambda file: scan(options.cli, options.half / file), files)))

    results, others, extra = list[Result](), {"unread": Counter[str](), "none": Counter[str]()}, 0
    for file, found in scans.items():
        inside, note = [row for row in rows if row.file == file], ""
        if (truth := inside[0].truth) in others:
            right = found.outcome == "marks" or (truth, found.outcome) == ("none", "nothing found")
            verdict = "right" if right else "harmless" if found.outcome == "nothing found" else "wrong"
            others[truth][verdict] += 1
            note = "" if right else f"{verdict}: {found.outcome}"
        else:
            results += [result for result in match(inside, found) if result.row in chosen]
            extra += (surplus := max(0, len(found.records) + found.outcome.endswith("and marks") - len(inside)))
            note = f"{surplus} more than it holds" if surplus else ""
        if options.misses and note:
            print(f"{file} ({inside[0].board})\n    {note}")
    for result in results:
        if options.misses and result.faults:
            print_miss(result)

    print(f"{'':20}{'puzzles':>8}{'found':>7}{'wholly right':>15}{'no silent error':>17}{'doubts':>8}")
    for kind in ("page", "screenshot", "photo", "all"):
        print_shares(kind, some := [result for result in results if kind in (result.row.kind, "all")])
        for sort, pattern in SORTS.items():
            print_shares(f"  {sort}", [result for result in some if re.search(pattern, result.row.board)])
    print(f"Records of puzzles that are not there: {extra}")
    print("With unread marks: {0[right]} right, {0[harmless]} harmless, {0[wrong]} wrong".format(others["unread"]))
    print("With no sudoku: {0[right]} right, {0[wrong]} wrong".format(others["none"]))
    print(f"Crashed or timed out: {sum(found.outcome.startswith('failed') for found in scans.values())}")
    slowest = max(scans, key=lambda file: scans[file].seconds)
    print(f"Slowest: {scans[slowest].seconds:.2f} s, {slowest}")


if __name__ == "__main__":
    main()
