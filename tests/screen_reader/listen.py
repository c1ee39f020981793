"""Works the real window with keys, and checks what a screen reader is given through AT-SPI."""

import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait_for(what, find):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.05)
    sys.exit(f"The screen reader never got: {what}. It heard: {heard}")


def note(event):
    heard.append(event.source.description if event.type.endswith("description") else event.source.name)


def press_and_hear(keys, words):
    heard.clear()
    subprocess.run(["xdotool", "key", *keys.split()], check=True)
    wait_for(words, lambda: any(words in said for said in heard))
    print(f"{keys}: {words}")


def board():
    tables = pyatspi.findAllDescendants(pyatspi.Registry.getDesktop(0), lambda part: part.getRole() == pyatspi.ROLE_TABLE)
    return next((table.queryTable() for table in tables if table.queryTable().nRows == 4), None)


pyatspi.Registry.registerEventListener(
    note,
    "object:state-changed:focused",
    "object:property-change:accessible-name",
    "object:property-change:accessible-description",
)
with subprocess.Popen([sys.argv[1], "1......24123.3.."]) as game:
    try:
        table = wait_for("a table of four rows", board)
        assert table.getAccessibleAt(2, 0).name == "C1, 4, given"
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Pas a Pas$", "windowactivate", "--sync"], check=True)
        press_and_hear("Right Right", "A2, empty")
        press_and_hear("shift+2 shift+4", "A2, empty, notes 2 and 4")
        press_and_hear("1", "A2, 1, clashes")
        press_and_hear("h", "There is a mistake")
        press_and_hear("Delete h", "Where to look")
        press_and_hear("F6", "Press Space")
        press_and_hear("Right", "it is alone in the intersection")
        press_and_hear("ctrl+n", "Easy")
        press_and_hear("Right", "Medium")
        medium = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda part: part.name == "Medium")
        assert medium.getRole() == pyatspi.ROLE_RADIO_BUTTON and "without notes" in medium.description
        press_and_hear("Tab", "Other boards and sizes")
        press_and_hear("space", "Sudoku")
        press_and_hear("alt+y", "A1, empty")
        press_and_hear("5 shift+3 Left", "A2, 3")
    finally:
        game.terminate()
