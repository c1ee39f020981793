#include "core/game/game.h"

namespace pasapas {

bool Game::toggleNote(const CellSet& cells, Digit digit)
{
    const Position now = position();
    const CellSet empty = cells & now.emptyCells();
    bool unmark = true;
    for (const Cell cell : empty)
        unmark = unmark && marks(cell).notes.contains(digit);

    Entries next = entries_;
    for (const Cell cell : empty) {
        Entry& changed = next[cell.index()];
        if (!unmark) {
            changed.marks.notes.insert(digit);
            changed.marks.struck.erase(digit);
            continue;
        }
        // Rubbing out one of a few jottings claims nothing. Taking one from a full list of candidates does.
        if (changed.marks.notes.contains(now.candidates(cell)) && now.allows({cell, digit}) &&
            changed.marks.notes.size() > 1)
            changed.marks.struck.insert(digit);
        changed.marks.notes.erase(digit);
    }
    return commit(Move::Kind::Note, next);
}

bool Game::fillNotes()
{
    const Position now = position();
    Entries next = entries_;
    for (const Cell cell : now.emptyCells())
        next[cell.index()].marks.notes = now.candidates(cell);
    return commit(Move::Kind::FillNotes, next);
}

bool Game::clearNotes()
{
    Entries next = entries_;
    for (Entry& cleared : next)
        cleared.marks = {.colour = cleared.marks.colour};
    return commit(Move::Kind::Erase, next);
}

bool Game::paint(const CellSet& cells, std::optional<Digit> digit, int colour)
{
    CellSet targets = cells & playable_;
    if (digit)
        targets &= positionOf(grid()).places(*digit);
    bool off = true;
    for (const Cell cell : targets)
        off = off && (digit ? marks(cell).coloured[colour - 1].contains(*digit) : marks(cell).colour == colour);
    Entries next = entries_;
    for (const Cell cell : targets) {
        Entry& changed = next[cell.index()];
        if (!digit) {
            changed.marks.colour = off ? 0 : colour;
            continue;
        }
        for (DigitSet& digits : changed.marks.coloured)
            digits.erase(*digit);
        if (!off)
            changed.marks.coloured[colour - 1].insert(*digit);
    }
    return commit(Move::Kind::Colour, next);
}

bool Game::clearColours()
{
    Entries next = entries_;
    for (Entry& cleared : next)
        cleared.marks = {cleared.marks.notes, cleared.marks.struck};
    return commit(Move::Kind::Colour, next);
}

bool Game::restoreNote(Candidate candidate)
{
    Entry restored = entry(candidate.cell);
    restored.marks.struck.erase(candidate.digit);
    restored.marks.notes.insert(candidate.digit);
    return play(Move::Kind::Note, {{candidate.cell, restored}});
}

} // namespace pasapas
