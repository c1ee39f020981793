// What puzzles with loops, regions and shading are worked with. None of it claims anything.
#include "core/game/game.h"

namespace pasapas {

bool Game::draw(const std::vector<PenStroke>& strokes)
{
    // As with a pencil and a rubber in one: going over what is there takes it off.
    const bool off = std::ranges::all_of(
        strokes, [this](const PenStroke& stroke) { return std::ranges::count(marks(stroke.cell).pen, stroke) > 0; });
    Entries next = entries_;
    for (const PenStroke& stroke : strokes) {
        std::vector<PenStroke>& pen = next[stroke.cell.index()].marks.pen;
        std::erase_if(pen, [&stroke](const PenStroke& other) { return other.way == stroke.way; });
        if (!off)
            pen.insert(std::ranges::upper_bound(pen, stroke), stroke);
    }
    return commit(Move::Kind::Pen, next);
}

bool Game::shade(const CellSet& cells, Shade shade)
{
    const bool off = std::ranges::all_of(cells.toList(), [&](Cell cell) { return marks(cell).shade == shade; });
    Entries next = entries_;
    for (const Cell cell : cells)
        next[cell.index()].marks.shade = off ? Shade::None : shade;
    return commit(Move::Kind::Pen, next);
}

bool Game::toggleLetter(const CellSet& cells, char letter)
{
    assert(Marks::isLetter(letter));
    const bool zero = letter == '0';
    const CellSet targets = zero ? cells & playable_ : cells;
    const bool off = std::ranges::all_of(
        targets.toList(), [&](Cell cell) { return std::ranges::count(marks(cell).letters, letter) > 0; });
    Entries next = entries_;
    for (const Cell cell : targets) {
        Entry& changed = next[cell.index()];
        std::string& letters = changed.marks.letters;
        std::erase(letters, letter);
        if (!off && letters.size() < Marks::mostLetters)
            letters.insert(std::ranges::upper_bound(letters, letter), letter);
        if (!off && zero) {
            changed.digit.reset();
            changed.marks.clearNotes();
        }
    }
    return commit(Move::Kind::Pen, next);
}

bool Game::clearPen()
{
    Entries next = entries_;
    for (Entry& cleared : next) {
        cleared.marks.pen.clear();
        cleared.marks.shade = Shade::None;
    }
    return commit(Move::Kind::Pen, next);
}

} // namespace pasapas
