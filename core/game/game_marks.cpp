#include "core/game/game.h"

#include <algorithm>

namespace pasapas {

bool Game::fullyNoted() const
{
    for (const Cell cell : playable_)
        if (!entry(cell).digit && marks(cell).notes.empty())
            return false;
    return true;
}

Position Game::notedPosition() const
{
    Position position = ownPosition();
    if (fullyNoted())
        for (const Cell cell : position.emptyCells())
            for (const Digit digit : position.candidates(cell) - marks(cell).notes)
                position.remove({cell, digit});
    return position;
}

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

bool Game::toggleCornerNote(const CellSet& cells, Digit digit)
{
    const CellSet empty = (cells & playable_) - grid().filled();
    bool unmark = true;
    for (const Cell cell : empty)
        unmark = unmark && marks(cell).corner.contains(digit);
    Entries next = entries_;
    for (const Cell cell : empty) {
        DigitSet& corner = next[cell.index()].marks.corner;
        corner = unmark ? corner.without(digit) : corner | DigitSet{digit};
    }
    return commit(Move::Kind::Note, next);
}

bool Game::toggleCandidate(const CellSet& cells, Digit digit)
{
    const bool strike = cells.intersects(ownPosition().places(digit));
    Entries next = entries_;
    for (const Cell cell : cells& positionOf(grid()).places(digit)) {
        Marks& changed = next[cell.index()].marks;
        if (strike) {
            changed.struck.insert(digit);
            changed.notes.erase(digit);
            changed.corner.erase(digit);
            continue;
        }
        changed.struck.erase(digit);
        if (!changed.notes.empty())
            changed.notes.insert(digit);
    }
    return commit(Move::Kind::Note, next);
}

Game::Entries Game::withNotes() const
{
    const Position now = position();
    Entries next = entries_;
    for (const Cell cell : now.emptyCells()) {
        const DigitSet kept = marks(cell).notes & now.candidates(cell);
        next[cell.index()].marks.notes = kept.empty() ? now.candidates(cell) : kept;
    }
    return next;
}

bool Game::takeAndJot(std::span<const Line> lines)
{
    const Entries noted = withNotes();
    Entries next = entries_;
    for (const Line& line : lines)
        for (const Candidate removed : removalsOf(line))
            next[removed.cell.index()] = noted[removed.cell.index()];
    return commit(Move::Kind::Hint, taken(next, lines));
}

bool Game::fillNotes()
{
    return commit(Move::Kind::FillNotes, withNotes());
}

CellSet Game::partlyNoted() const
{
    const Position now = position();
    CellSet cells;
    for (const Cell cell : now.emptyCells())
        if (const DigitSet notes = marks(cell).notes; !notes.empty() && !notes.contains(now.candidates(cell)))
            cells.insert(cell);
    return cells;
}

bool Game::completeNotes()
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
        cleared.marks = cleared.marks.ofCellAlone();
    return commit(Move::Kind::Erase, next);
}

bool Game::paint(const CellSet& cells, std::optional<Digit> digit, int colour, bool mixing)
{
    const CellSet targets = digit ? cells & positionOf(grid()).places(*digit) : cells;
    bool off = true;
    for (const Cell cell : targets)
        off = off && (digit ? marks(cell).coloured[colour - 1].contains(*digit) : marks(cell).colours[colour - 1]);
    Entries next = entries_;
    for (const Cell cell : targets) {
        Entry& changed = next[cell.index()];
        if (!digit) {
            if (!mixing && !off)
                changed.marks.colours = {};
            changed.marks.colours[colour - 1] = !off;
            continue;
        }
        for (DigitSet& digits : changed.marks.coloured)
            digits.erase(*digit);
        if (!off)
            changed.marks.coloured[colour - 1].insert(*digit);
    }
    return commit(Move::Kind::Colour, next);
}

bool Game::toggleLink(Candidate one, Candidate other, bool strong)
{
    if (const Position now = ownPosition(); one == other || !now.allows(one) || !now.allows(other))
        return false;
    const DrawnLink link{std::min(one, other), std::max(one, other), strong};
    Entry changed = entry(link.from.cell);
    std::vector<DrawnLink>& links = changed.marks.links;
    if (std::erase(links, link) == 0) {
        std::erase(links, DrawnLink{link.from, link.to, !strong});
        links.insert(std::ranges::upper_bound(links, link), link);
    }
    return play(Move::Kind::Link, {{link.from.cell, changed}});
}

std::vector<DrawnLink> Game::links() const
{
    std::vector<DrawnLink> links;
    for (const Cell cell : playable_)
        links.insert(links.end(), marks(cell).links.begin(), marks(cell).links.end());
    if (!links.empty())
        std::erase_if(links, [now = ownPosition()](const DrawnLink& link) {
            return !now.allows(link.from) || !now.allows(link.to);
        });
    return links;
}

std::vector<DrawnLink> Game::linksAsDrawn() const
{
    std::map<DrawnLink, int> drawnBy;
    for (int move = 0; move < cursor_; ++move)
        for (const Move::Change& change : moves_[move].changes)
            for (const DrawnLink& link : change.after.marks.links)
                if (!std::ranges::binary_search(change.before.marks.links, link))
                    drawnBy[link] = move;
    std::vector<DrawnLink> ordered = links();
    std::ranges::stable_sort(ordered, {}, [&drawnBy](const DrawnLink& link) { return drawnBy[link]; });
    return ordered;
}

bool Game::clearDrawing()
{
    Entries next = entries_;
    for (Entry& cleared : next)
        cleared.marks.clearDrawing();
    return commit(Move::Kind::Colour, next);
}

bool Game::toggleCombination(const Cage& cage, DigitSet digits)
{
    const CellSet open = cage.cells & playable_;
    if (open.empty())
        return false;
    Entry changed = entry(open.first());
    if (std::erase(changed.marks.combinations, digits) == 0)
        changed.marks.combinations.push_back(digits);
    return play(Move::Kind::Note, {{open.first(), changed}});
}

std::vector<DigitSet> Game::struckCombinations(const Cage& cage) const
{
    const CellSet open = cage.cells & playable_;
    return open.empty() ? std::vector<DigitSet>() : marks(open.first()).combinations;
}

bool Game::restoreNote(Candidate candidate)
{
    Entry restored = entry(candidate.cell);
    restored.marks.struck.erase(candidate.digit);
    // Where candidates show by themselves there are no notes, and one alone would read as the cell's only candidate.
    if (!restored.marks.notes.empty())
        restored.marks.notes.insert(candidate.digit);
    return play(Move::Kind::Note, {{candidate.cell, restored}});
}

} // namespace pasapas
