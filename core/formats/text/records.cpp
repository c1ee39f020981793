#include "core/formats/text/records.h"

#include "core/formats/board_cells.h"
#include "core/formats/roles.h"
#include "core/formats/rule_names.h"
#include "core/search/solver.h"

#include <QRegularExpression>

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

/// What some words call the grid that they stand before. On a puzzle's own line, it takes a colon or an equals sign.
QString nameIn(const QString& words, bool oneLine = false)
{
    static const QRegularExpression last(
        QStringLiteral(R"(^[^.\d]*?(\p{L}\w*+(?: \d{1,4}(?=:|\s*$))?)([^\p{L}\d.]*+)(?:[\d.]|true|false|$))"));
    const auto match = last.match(words);
    if (oneLine && !match.capturedView(2).contains(u':') && !match.capturedView(2).contains(u'='))
        return {};
    return roleOfName(match.captured()) == GridRole::Solution || (!oneLine && roleOfName(words) == GridRole::Solution)
               ? QStringLiteral("solution")
               : match.captured(1);
}

QStringList fieldsIn(QString line)
{
    static const QRegularExpression separator(QStringLiteral("[,;\t]"));
    return line.remove(u'"').split(separator);
}

/// In a list, a column may have just X for the diagonals.
QString wordsBeside(const Block& block)
{
    const bool crossed =
        block.oneLine && block.heading.size() < 2 * maxDigits && fieldsIn(block.heading).contains(u"X");
    return crossed ? block.heading + QStringLiteral(" diagonal ") : block.heading;
}

} // namespace

void Records::hearRules(const QString& words)
{
    if (RuleNames said(words); !said.names.isEmpty())
        named_ = std::move(said);
}

bool Records::hearLetters(const QString& words)
{
    static const QRegularExpression spacing(QStringLiteral(R"(^[\w ]{1,40}[:=]|[\s,;|"'\[\]])"));
    const QString row = words.left(4 * maxCells).remove(spacing);
    if (!std::ranges::all_of(row, [](QChar c) { return c.isLetter(); }))
        return false;
    letters_ = (letters_ + row).right(maxCells);
    const WrittenCells map =
        regionMapOf(charactersOf(row.size() > maxDigits ? row : letters_.right(row.size() * row.size())));
    if (!map.empty())
        addGrid({readBoard(map, isSudokuSize(sideOf(map.size())) ? QString() : QStringLiteral("rules=latin"), 0)}, map,
                Form::Grid);
    return !map.empty();
}

void Records::hear(const QString& words)
{
    hearRules(words);
    if (std::ranges::none_of(words, [](QChar c) { return c.isLetter(); }) || hearLetters(words))
        return;
    heading_ = words.left(Sheet::longestTitle).remove(u'"');
    const QStringList header = fieldsIn(heading_);
    QStringList columns = header;
    columns.removeIf([](const QString& name) {
        return roleOfName(name) == GridRole::Unnamed || roleOfName(name) == GridRole::Notes;
    });
    if (columns.size() > 1) {
        header_ = header;
        columns_ = columns;
        paired_ = true;
    } else if (header.size() == 1 && roleOfName(heading_) == GridRole::Solution) {
        amongSolutions_ = true;
    }
}

QStringList Records::namesOf(const Block& block) const
{
    if (columns_.size() == std::ssize(block.grids))
        return columns_;
    if (columns_.isEmpty() || block.grids.size() < 2)
        return {};
    // A column such as "user" may hold no grid. In a block's heading, a dot stands for each one.
    const QStringList fields = fieldsIn(block.heading);
    QStringList names;
    for (qsizetype index = 0; index < fields.size() && fields.size() == header_.size(); ++index)
        if (fields[index].trimmed() == u".")
            names << header_[index];
    return names.size() == std::ssize(block.grids) ? names : QStringList();
}

bool Records::solvesEarlier(const NamedGrid& grid) const
{
    return grid.full() && std::ranges::any_of(earlier_, [&grid](const Puzzle& puzzle) {
               return isStageOf(grid.sheet()->puzzle, puzzle);
           });
}

bool Records::isAnswer(const NamedGrid& grid)
{
    const Sheet* held = heldSheet();
    return grid.full() && (amongSolutions_ || (held != nullptr && isStageOf(grid.sheet()->puzzle, held->puzzle)) ||
                           solvesEarlier(grid));
}

void Records::add(const Block& block)
{
    const QString heading = std::exchange(heading_, {});
    const bool totals =
        block.oneLine && paired_ && fieldsIn(block.heading.left(maxDigits)).first().toLower() == u"total";
    if (section_ == Section::Other || totals)
        return;
    if (auto fault = block.fault) {
        fault->salvage =
            block.grids.empty() ? std::nullopt : salvageOf(readBoard(block.grids.front(), block.ruleWords, 0));
        add(std::move(*fault));
        return;
    }
    const QString label = nameIn(block.heading, block.oneLine);
    const QString name = !label.isEmpty() || block.oneLine ? label : nameIn(heading);
    const RuleNames said(wordsBeside(block) + title_);

    // Of grids side by side, each puzzle takes in its solution, its mask or a later stage.
    std::vector<std::pair<NamedGrid, const WrittenCells*>> grids;
    const QStringList names = namesOf(block);
    const QString shared = block.grids.size() > 1 ? QString() : name;
    for (qsizetype index = 0; const WrittenCells& cells : block.grids) {
        const WrittenCells map = block.oneLine && label.isEmpty() ? WrittenCells() : regionMapOf(cells);
        NamedGrid grid{readBoard(map.empty() ? cells : map, block.ruleWords, block.line), names.value(index++, shared)};
        if (grids.empty() || !grids.back().first.join(grid, true))
            grids.emplace_back(std::move(grid), &cells);
    }
    for (auto& [grid, cells] : grids) {
        paired_ = paired_ || (grids.size() < block.grids.size() && !grid.full());
        if (block.oneLine && paired_ && grid.full() &&
            std::ranges::any_of(block.heading, [](QChar c) { return c == u',' || c == u';' || c == u'\t'; }))
            grid.reading = ReadError::onlySolution(block.line);
        grid.reading = withRulesNamedIn(said, std::move(grid.reading), block.line);
        // The solutions at the end of a book often have their givens in bold.
        if (std::ranges::any_of(*cells, &WrittenCell::stressed) && !isAnswer(grid))
            grid.partByStress(*cells);
        // A line with no label is a record whatever it holds, as a program that sends it expects an answer.
        const bool pattern = std::ranges::all_of(*cells, &WrittenCell::blank) && grid.flags();
        if (block.oneLine && label.isEmpty() && !pattern && !block.heading.contains(u"\".\"") &&
            !block.heading.contains(u"'.'") && roleOfName(heading) != GridRole::Solution &&
            !(grid.full() && amongSolutions_))
            add(std::move(grid.reading));
        else
            addGrid({std::move(grid.reading), grid.name.isEmpty() ? nameIn(heading) : grid.name}, *cells,
                    block.oneLine ? Form::Line : Form::Grid);
    }
}

void Records::add(Reading reading)
{
    const bool full = amongSolutions_ && NamedGrid{reading}.full();
    if (full && anyPuzzle_)
        return;
    if (held_ && amongSolutions_ && held_->full() && !full)
        held_.reset();
    amongSolutions_ = false;
    release();
    if (section_ == Section::Puzzle || std::holds_alternative<ReadError>(reading))
        deliver(std::move(reading), Form::Line);
}

void Records::enter(Cell cell, std::optional<Digit> digit)
{
    if (Sheet* sheet = heldSheet(); sheet != nullptr && sheet->puzzle.rules->isClassic()) {
        std::erase_if(sheet->entries, [cell](Candidate entry) { return entry.cell == cell; });
        if (digit && !sheet->puzzle.givens.at(cell))
            sheet->entries.push_back({cell, *digit});
    }
}

void Records::strike(Candidate candidate)
{
    if (Sheet* sheet = heldSheet();
        sheet != nullptr && sheet->puzzle.rules->isClassic() && std::ranges::count(sheet->struck, candidate) == 0)
        sheet->struck.push_back(candidate);
}

void Records::begin(Section section)
{
    section_ = section;
    if (section == Section::Puzzle)
        release();
}

void Records::addGrid(NamedGrid grid, const WrittenCells& cells, Form form)
{
    amongSolutions_ = grid.full() && (amongSolutions_ || roleOfName(grid.name) == GridRole::Solution);
    Sheet* sheet = grid.sheet();
    Sheet* held = heldSheet();
    const bool candidates = sheet != nullptr && cells.size() == classicCells &&
                            std::ranges::any_of(cells, [](WrittenCell cell) { return cell.digits.size() > 1; });
    const bool continues =
        sheet != nullptr && held != nullptr && held->entries.empty() && isStageOf(sheet->puzzle, held->puzzle);
    if (section_ == Section::State && continues && !candidates)
        grid.name = QStringLiteral("state");
    if ((amongSolutions_ && anyPuzzle_) || (!candidates && solvesEarlier(grid)) ||
        (held != nullptr && sheet != nullptr && !candidates && !second_ && held_->join(grid, false)))
        return;

    // Simple Sudoku gives the givens, the digits so far and the candidates, one after the other.
    if (continues && !candidates && !second_ && form == Form::Grid) {
        second_ = std::move(*sheet);
        return;
    }
    if (continues && candidates && (!second_ || isStageOf(sheet->puzzle, second_->puzzle))) {
        if (second_)
            held->enter(std::exchange(second_, std::nullopt)->grid());
        held->entries.insert(held->entries.end(), sheet->entries.begin(), sheet->entries.end());
    } else {
        release();
        if (auto sukaku = candidates ? sukakuOf(*sheet, cells) : std::nullopt)
            sheet->puzzle = std::move(*sukaku);
        anyPuzzle_ = anyPuzzle_ || !grid.full();
        held_ = std::move(grid);
        heldForm_ = form;
        held = heldSheet();
    }
    for (const Cell cell : candidates && held->puzzle.excluded.empty() ? held->puzzle.rules->cells() : CellSet())
        if (!cells[cell.index()].blank())
            held->keepOnly(cell, cells[cell.index()].digits);
    if (candidates || held == nullptr)
        release();
}

void Records::release()
{
    if (auto grid = std::exchange(held_, std::nullopt))
        deliver(grid->onlyFlags()                   ? ReadError::unclearMask(0)
                : grid->role() == GridRole::Regions ? ReadError::noPuzzle(0, {})
                                                    : std::move(grid->reading),
                heldForm_);
    if (auto sheet = std::exchange(second_, std::nullopt))
        deliver(std::move(*sheet), Form::Grid);
}

void Records::deliver(Reading reading, Form form)
{
    reading = withRulesNamedIn(named_, std::move(reading), 0);
    const auto before = std::exchange(last_, std::nullopt);
    anyPuzzle_ = anyPuzzle_ || std::holds_alternative<ReadError>(reading);
    if (auto* sheet = std::get_if<Sheet>(&reading)) {
        // A puzzle repeated at once in another layout is one puzzle.
        if (before && before->first == sheet->puzzle && before->second != form)
            return;
        last_ = {sheet->puzzle, form};
        anyPuzzle_ = anyPuzzle_ || !isFull(sheet->puzzle);
        constexpr std::size_t longestBook = 500;
        if (form == Form::Grid && earlier_.size() < longestBook && !isFull(sheet->puzzle))
            earlier_.push_back(sheet->puzzle);
        if (sheet->title.isEmpty() && sheet->author.isEmpty()) {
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
