#include "core/game/game.h"

#include "core/logic/ways.h"

#include <algorithm>
#include <utility>

namespace pasapas {
namespace {

/// Nothing at a dead end, past which every digit would be nonsense.
std::optional<Candidate> nextSingle(const Position& position)
{
    if (position.clashing() || !position.cellsWithCandidates(0).empty())
        return std::nullopt;
    std::optional<Candidate> single;
    for (const House& house : position.rules().houses())
        for (const Digit digit : position.missing(house)) {
            const CellSet places = position.places(house, digit);
            if (places.empty())
                return std::nullopt;
            if (const auto cell = places.only(); cell && !single)
                single = {*cell, digit};
        }
    // The last cell of a cage has one digit too.
    for (const Relation& sum : position.rules().relations())
        if (const auto last = (sum.area & position.emptyCells()).only(); last && sum.total()) {
            const auto digit = Ways(position, RulePremise{sum.id}).usable(*last).only();
            if (!digit)
                return std::nullopt;
            single = {*last, *digit};
        }
    if (const CellSet naked = position.cellsWithCandidates(1); !naked.empty())
        return Candidate{naked.first(), position.candidates(naked.first()).first()};
    return single;
}

} // namespace

Game::Game(const Puzzle& puzzle, std::optional<Grade> grade)
    : puzzle_(puzzle.withoutStaleSolution()), known_(puzzle_), record_{.grade = grade}, entries_(rules().cellCount())
{
    settle(findSolutionsQuickly(puzzle_.start()));
    followFog();
    fixed_ = rules().cells() - playable_;
}

Grid Game::grid() const
{
    Grid grid = known_.givens;
    for (const Cell cell : playable_)
        grid.set(cell, entry(cell).digit);
    return grid;
}

Position Game::positionOf(const Grid& grid) const
{
    return known_.positionOf(grid, solutions_.unique());
}

Position Game::ownPosition() const
{
    Position position = positionOf(grid());
    for (const Cell cell : position.emptyCells())
        for (const Digit digit : marks(cell).struck)
            position.remove({cell, digit});
    return position;
}

Position Game::position(std::optional<Candidate> spared) const
{
    Position position = positionOf(grid());
    const auto remove = [&](Candidate candidate) {
        if (candidate != spared)
            position.remove(candidate);
    };
    for (const Cell cell : position.emptyCells())
        for (const Digit digit : marks(cell).struck)
            remove({cell, digit});
    const int begun = restarts_.empty() ? 0 : restarts_.back() + 1;
    for (const Lesson& lesson : lessons_)
        if (lesson.cursor >= begun && lesson.cursor <= cursor_)
            remove(lesson.removed);
    return position;
}

void Game::remember(const std::vector<Candidate>& removals)
{
    // With several solutions a removal may rest on the player's choices, which can be erased.
    if (!hasAnswer())
        return;
    const Position now = position();
    for (const Candidate removed : removals)
        if (now.allows(removed))
            lessons_.push_back({removed, cursor_});
}

void Game::put(Entries& entries, Candidate placed) const
{
    Entry& entry = entries[placed.cell.index()];
    entry.digit = placed.digit;
    entry.marks.clearNotes();
    entry.marks.struck.erase(placed.digit);
    std::erase(entry.marks.letters, '0');
    for (const Cell peer : rules().peers(placed.cell)) {
        entries[peer.index()].marks.notes.erase(placed.digit);
        entries[peer.index()].marks.corner.erase(placed.digit);
    }
}

/// Left as they are, notes that a wrong digit had cleared would point to more wrong digits.
void Game::takeOut(Entries& entries, Cell cell) const
{
    const auto digit = std::exchange(entries[cell.index()].digit, std::nullopt);
    if (!digit)
        return;
    Grid rest = known_.givens;
    for (const Cell other : playable_)
        rest.set(other, entries[other.index()].digit);
    const Position before = position();
    const Position after = positionOf(rest);
    const auto giveBack = [&](Cell to, DigitSet notes, DigitSet corner) {
        Marks& marks = entries[to.index()].marks;
        const DigitSet allowed = after.candidates(to) - marks.struck;
        marks.notes |= notes & allowed;
        marks.corner |= corner & allowed;
    };
    for (const Cell peer : rules().peers(cell) & before.emptyCells())
        if (const DigitSet notes = marks(peer).notes; !notes.empty() && notes.contains(before.candidates(peer)))
            giveBack(peer, {*digit}, {});
    if (const auto move = moveThatWrote({cell, *digit}))
        for (const Move::Change& change : moves_[*move].changes) {
            const DigitSet cleared = change.cell == cell ? rules().digits() : DigitSet{*digit};
            giveBack(change.cell, change.before.marks.notes & cleared, change.before.marks.corner & cleared);
        }
}

bool Game::write(const CellSet& cells, Digit digit)
{
    const bool supposing = bookmark_ && *bookmark_ <= cursor_;
    Entries next = entries_;
    for (const Cell cell : cells& playable_)
        if (entry(cell).digit != digit) {
            takeOut(next, cell);
            put(next, {cell, digit});
            if (isWrong({cell, digit}) && !supposing)
                ++record_.mistakes;
        }
    return commit(supposing ? Move::Kind::Suppose : Move::Kind::Write, next);
}

bool Game::erase(const CellSet& cells)
{
    const bool anyDigit = (cells & playable_).intersects(grid().filled());
    Entries next = entries_;
    for (const Cell cell : anyDigit ? cells& playable_ : cells) {
        if (anyDigit)
            takeOut(next, cell);
        else
            // Links, combinations and lines are kept in a cell, but belong to several.
            next[cell.index()].marks = {
                .links = marks(cell).links, .combinations = marks(cell).combinations, .pen = marks(cell).pen};
    }
    return commit(Move::Kind::Erase, next);
}

CellSet Game::supposed() const
{
    CellSet cells;
    for (const Cell cell : playable_)
        if (const auto digit = entry(cell).digit; digit && bookmark_ && moveThatWrote({cell, *digit}) >= bookmark_)
            cells.insert(cell);
    return cells;
}

bool Game::returnToBookmark()
{
    const auto marked = std::exchange(bookmark_, std::nullopt);
    if (marked)
        rewind(*marked);
    return marked.has_value();
}

void Game::takeInto(Entries& entries, const Line& line) const
{
    for (const auto [cell, digit] : removalsOf(line)) {
        Marks& changed = entries[cell.index()].marks;
        changed.notes.erase(digit);
        changed.corner.erase(digit);
        changed.struck.insert(digit);
    }
    for (const Candidate placed : placementsOf(line))
        put(entries, placed);
}

Game::Entries Game::taken(Entries entries, std::span<const Line> lines) const
{
    const Position own = ownPosition();
    const Position taught = position();
    Step shown;
    for (const Cell cell : own.emptyCells())
        for (const Digit digit : own.candidates(cell) - taught.candidates(cell))
            shown.removals.push_back({cell, digit});
    takeInto(entries, {shown});
    for (const Line& line : lines)
        takeInto(entries, line);
    return entries;
}

bool Game::conclude(const Step& step)
{
    Entries next = entries_;
    takeInto(next, {step});
    for (Entry& cleared : next)
        cleared.marks.links.clear();
    const bool supposing = bookmark_ && *bookmark_ <= cursor_;
    return commit(step.placements.empty() ? Move::Kind::Note
                  : supposing             ? Move::Kind::Suppose
                                          : Move::Kind::Write,
                  next);
}

bool Game::reveal(Candidate placed)
{
    Entries next = entries_;
    takeOut(next, placed.cell);
    put(next, placed);
    return commit(Move::Kind::Hint, next);
}

bool Game::restart()
{
    return commit(Move::Kind::Restart, Entries(entries_.size()));
}

bool Game::fillSingles()
{
    if (!trustsRules())
        return false;
    Entries next = entries_;
    Position now = position();
    while (const auto single = nextSingle(now)) {
        now.place(*single);
        put(next, *single);
    }
    return commit(Move::Kind::Singles, next);
}

bool Game::play(Move::Kind kind, const std::vector<std::pair<Cell, Entry>>& entries)
{
    Entries next = entries_;
    for (const auto& [cell, changed] : entries)
        next[cell.index()] = changed;
    return commit(kind, next);
}

} // namespace pasapas
