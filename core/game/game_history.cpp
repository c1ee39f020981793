// The list of moves, its cursor and its indexes.
#include "core/game/game.h"

#include <algorithm>
#include <atomic>
#include <cassert>

namespace pasapas {

Game::Entries Game::entriesBefore(int move) const
{
    Entries then = entries_;
    for (int index = cursor_ - 1; index >= std::max(move, 0); --index)
        for (const Move::Change& change : moves_[index].changes)
            then[change.cell.index()] = change.before;
    return then;
}

bool Game::rewind(int move)
{
    return commit(Move::Kind::Rewind, entriesBefore(move));
}

int Game::digitsSince(int move) const
{
    const Entries then = entriesBefore(move);
    int count = 0;
    for (const Cell cell : playable_)
        count += static_cast<int>(entry(cell).digit && entry(cell).digit != then[cell.index()].digit);
    return count;
}

void Game::keepSlips()
{
    constexpr std::size_t mostKept = 100;
    for (Slip& slip : undoneSlips_)
        slip.cursor = std::min(slip.cursor, cursor_);
    for (const Move& move : std::span(moves_).subspan(cursor_))
        for (const Move::Change& change : move.changes)
            if (const auto written = change.written();
                move.kind == Move::Kind::Write && written && isWrong(*written) && undoneSlips_.size() < mostKept)
                undoneSlips_.push_back({*written, cursor_});
}

bool Game::commit(Move::Kind kind, const Entries& entries)
{
    assert(entries.size() == entries_.size());
    Move move{kind, {}, clock_};
    for (const Cell cell : rules().cells())
        if (const Entry& wanted = entries[cell.index()]; wanted != entry(cell))
            if (Entry after = fixed_.contains(cell) ? Entry{.marks = wanted.marks.ofCellAlone()} : wanted;
                after != entry(cell))
                move.changes.push_back({cell, entry(cell), std::move(after)});
    if (move.changes.empty())
        return false;
    keepSlips();
    static std::atomic<std::uint64_t> lastSerial;
    serials_.resize(cursor_);
    serials_.push_back(++lastSerial);
    moves_.resize(cursor_);
    if (bookmark_ > cursor_ || kind == Move::Kind::Restart)
        bookmark_.reset();
    std::erase_if(lessons_, [this](const Lesson& lesson) { return lesson.cursor > cursor_; });
    moves_.push_back(std::move(move));
    return redo();
}

std::optional<int> Game::latest(const MoveIndex& index, Candidate candidate)
{
    const auto found = index.find({candidate.cell.index(), candidate.digit.index()});
    return found != index.end() && !found->second.empty() ? std::optional(found->second.back()) : std::nullopt;
}

void Game::indexMove(int move, bool inForce)
{
    const auto update = [move, inForce](std::vector<int>& moves) {
        // Moves come into force, and leave it, as on a stack.
        assert(inForce ? moves.empty() || moves.back() < move : moves.back() == move);
        if (inForce)
            moves.push_back(move);
        else
            moves.pop_back();
    };
    if (moves_[move].kind == Move::Kind::Restart)
        update(restarts_);
    for (const Move::Change& change : moves_[move].changes) {
        const auto& [cell, before, after] = change;
        if (const auto written = change.written())
            update(wrote_[{cell.index(), written->digit.index()}]);
        for (const Digit digit : after.marks.struck - before.marks.struck)
            update(struck_[{cell.index(), digit.index()}]);
    }
}

bool Game::undo()
{
    if (!canUndo())
        return false;
    for (const Move::Change& change : moves_[--cursor_].changes)
        entries_[change.cell.index()] = change.before;
    indexMove(cursor_, false);
    followFog();
    return true;
}

bool Game::takeBack()
{
    if (!undo())
        return false;
    moves_.resize(cursor_);
    serials_.resize(cursor_);
    return true;
}

bool Game::redo()
{
    if (!canRedo())
        return false;
    indexMove(cursor_, true);
    for (const Move::Change& change : moves_[cursor_++].changes)
        entries_[change.cell.index()] = change.after;
    followFog();
    return true;
}

} // namespace pasapas
