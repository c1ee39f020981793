#include "core/formats/text/records.h"

#include "core/formats/board_cells.h"
#include "core/formats/roles.h"
#include "core/formats/rule_names.h"
#include "core/search/solver.h"

#include <algorithm>
#include <utility>

namespace pasapas {

namespace {

/// Candidates are the puzzle itself if no cell is given, or if it takes them to leave one solution.
std::optional<Puzzle> sukakuOf(const Sheet& sheet, const WrittenCells& cells)
{
    const Puzzle& plain = sheet.puzzle;
    Puzzle sukaku = plain;
    for (const Cell cell : plain.rules->cells() - plain.givens.filled())
        for (const Digit digit :
             cells[cell.index()].blank() ? DigitSet() : plain.rules->digits() - cells[cell.index()].digits)
            sukaku.excluded.push_back({cell, digit});
    const bool needed =
        sheet.entries.empty() && (plain.givens.filled().empty() || (findSolutionsQuickly(plain.start()).several() &&
                                                                    findSolutionsQuickly(sukaku.start()).unique()));
    return needed ? std::optional(sukaku) : std::nullopt;
}

using GridsRead = std::vector<std::pair<Reading, const WrittenCells*>>;

/// Of grids side by side, keeps each puzzle, and not a solution, a mask or a later stage.
void keepPuzzles(GridsRead& grids, qint64 line)
{
    const auto givensOf = [](const Reading& reading) { return salvageOf(reading).value_or(Puzzle()); };
    const auto isAnswer = [&](const auto& grid) {
        const Puzzle puzzle = givensOf(grid.first);
        return puzzle.givens.filled().size() + 2 >= puzzle.rules->cellCount();
    };
    const bool masked = std::erase_if(grids, [&](const auto& grid) { return isMask(givensOf(grid.first)); }) > 0;
    if (!std::ranges::all_of(grids, isAnswer))
        std::erase_if(grids, isAnswer);
    else if (masked)
        grids = {{ReadError::onlySolution(line), nullptr}};
    GridsRead kept;
    for (auto& grid : grids) {
        if (!kept.empty() && isStageOf(givensOf(grid.first), givensOf(kept.back().first)))
            continue;
        if (!kept.empty() && isStageOf(givensOf(kept.back().first), givensOf(grid.first)))
            kept.pop_back();
        kept.push_back(std::move(grid));
    }
    grids = std::move(kept);
}

} // namespace

void Records::add(const Block& block)
{
    const QString heading = std::exchange(heading_, {}) + u' ' + block.heading;
    if (section_ == Section::Other)
        return;
    GridsRead grids;
    for (const WrittenCells& cells : block.grids)
        grids.emplace_back(readBoard(cells, block.ruleWords, block.line), &cells);
    if (auto fault = block.fault) {
        fault->salvage = grids.empty() ? std::nullopt : salvageOf(grids.front().first);
        grids = {{*fault, nullptr}};
    } else if (grids.size() > 1) {
        keepPuzzles(grids, block.line);
    }

    for (auto& [reading, cells] : grids) {
        if (block.ruleWords.isEmpty())
            reading = withRulesNamedIn((heading + u' ' + title_).trimmed(), std::move(reading), block.line);
        auto* sheet = std::get_if<Sheet>(&reading);
        const bool full = sheet != nullptr && isFull(sheet->puzzle);
        if (auto answer = std::exchange(answer_, std::nullopt); answer && full)
            add(std::move(*answer));
        anyPuzzle_ = anyPuzzle_ || !full;
        amongAnswers_ = full && (amongAnswers_ || namesSolution(heading.trimmed()));
        if (amongAnswers_)
            answer_ = anyPuzzle_ ? std::nullopt : std::optional(std::move(*sheet));
        else if (sheet != nullptr && !block.oneLine)
            addGrid(std::move(*sheet), *cells);
        else
            add(std::move(reading));
    }
}

void Records::add(Reading reading)
{
    release();
    if (section_ == Section::Puzzle || std::holds_alternative<ReadError>(reading))
        deliver(std::move(reading), Form::Line);
}

void Records::enter(Cell cell, std::optional<Digit> digit)
{
    if (!held_)
        return;
    std::erase_if(held_->entries, [cell](Candidate entry) { return entry.cell == cell; });
    if (digit && !held_->puzzle.givens.at(cell))
        held_->entries.push_back({cell, *digit});
}

void Records::strike(Candidate candidate)
{
    if (held_ && std::ranges::count(held_->struck, candidate) == 0)
        held_->struck.push_back(candidate);
}

void Records::begin(Section section)
{
    section_ = section;
    if (section == Section::Puzzle)
        release();
}

void Records::addGrid(Sheet sheet, const WrittenCells& cells)
{
    const Puzzle& puzzle = sheet.puzzle;
    const bool candidates = cells.size() == classicCells &&
                            std::ranges::any_of(cells, [](WrittenCell cell) { return cell.digits.size() > 1; });
    if (held_ && isMask(puzzle) && held_->puzzle.rules == puzzle.rules) {
        // A mask says which cells are given, or which are not, and nothing tells which.
        if (isFull(held_->puzzle) || !masksGivens(puzzle, held_->puzzle)) {
            held_.reset();
            deliver(ReadError::unclearMask(0), Form::Grid);
        }
        return;
    }
    if (held_ && isFull(held_->puzzle) && !isFull(puzzle) && isStageOf(held_->puzzle, puzzle))
        held_.reset();

    const bool continues = held_ && held_->entries.empty() && isStageOf(puzzle, held_->puzzle);
    if (continues && !candidates && !second_) {
        if (section_ == Section::State)
            held_->enter(sheet.grid());
        else if (!isFull(puzzle) || puzzle == held_->puzzle) // Otherwise it is the solution.
            second_ = std::move(sheet);
        return;
    }
    if (continues && candidates && (!second_ || isStageOf(puzzle, second_->puzzle))) {
        if (second_)
            held_->enter(std::exchange(second_, std::nullopt)->grid());
        held_->entries.insert(held_->entries.end(), sheet.entries.begin(), sheet.entries.end());
    } else {
        release();
        if (auto sukaku = candidates ? sukakuOf(sheet, cells) : std::nullopt)
            sheet.puzzle = std::move(*sukaku);
        held_ = std::move(sheet);
        held_->title = std::exchange(title_, {});
        held_->author = std::exchange(author_, {});
    }
    if (!candidates)
        return;
    for (const Cell cell : held_->puzzle.excluded.empty() ? held_->puzzle.rules->cells() : CellSet())
        if (!cells[cell.index()].blank())
            held_->keepOnly(cell, cells[cell.index()].digits);
    release();
}

void Records::release()
{
    for (std::optional<Sheet>* sheet : {&held_, &second_})
        if (auto waiting = std::exchange(*sheet, std::nullopt))
            deliver(std::move(*waiting), Form::Grid);
}

void Records::finish()
{
    release();
    if (auto answer = std::exchange(answer_, std::nullopt))
        deliver(std::move(*answer), Form::Line);
}

void Records::deliver(Reading reading, Form form)
{
    const auto before = std::exchange(last_, std::nullopt);
    if (auto* sheet = std::get_if<Sheet>(&reading)) {
        // A puzzle repeated at once in another layout is one puzzle.
        if (before && before->first == sheet->puzzle && before->second != form)
            return;
        last_ = {sheet->puzzle, form};
        if (form == Form::Line && sheet->title.isEmpty() && sheet->author.isEmpty()) {
            sheet->title = std::exchange(title_, {});
            sheet->author = std::exchange(author_, {});
        }
    }
    ready_.push_back(std::move(reading));
}

std::optional<Reading> Records::take()
{
    if (ready_.empty())
        return std::nullopt;
    Reading reading = std::move(ready_.front());
    ready_.pop_front();
    return reading;
}

} // namespace pasapas
