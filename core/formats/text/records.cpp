#include "core/formats/text/records.h"

#include "core/formats/board_cells.h"
#include "core/formats/cell_text.h"
#include "core/search/solver.h"

#include <algorithm>
#include <utility>

namespace pasapas {

namespace {

bool includes(const Grid& more, const Grid& fewer)
{
    return differences(fewer, more).empty();
}

/// "5", "u5" or "1569".
bool isDigitGroup(const QString& cell)
{
    const QStringView digits = QStringView(cell).mid(cell.size() == 2 && cell[0] == u'u' ? 1 : 0);
    return !digits.isEmpty() && digits.size() <= Plan().size && std::ranges::all_of(digits, isGivenSymbol);
}

} // namespace

Grid Records::Marks::singles() const
{
    Grid grid(*Rules::classic());
    for (const Cell cell : Rules::classic()->cells() - entered)
        grid.set(cell, cells[cell.index()].only());
    return grid;
}

std::variant<Records::Marks, ReadError> Records::marksOf(const Block& block)
{
    const auto isDoubtful = [](const QString& cell) { return cell.size() == 1 && isDoubtfulSymbol(cell[0]); };
    const bool plainBlanks =
        std::ranges::any_of(block.cells, [&](const QString& cell) { return isCellText(cell, 0) && !isDoubtful(cell); });
    Marks marks;
    std::optional<ReadError> error;
    for (int index = 0; const QString& text : block.cells) {
        const Cell cell(index++);
        if (isDigitGroup(text)) {
            for (const QChar symbol : text)
                symbol == u'u' ? marks.entered.insert(cell)
                               : marks.cells[cell.index()].insert(Digit(symbol.digitValue()));
            marks.hasCandidates = marks.hasCandidates || text.size() > 1;
        } else if (!error && (!isCellText(text, 0) || (plainBlanks && isDoubtful(text)))) {
            const auto* const stray = std::ranges::find_if_not(text, isCellSymbol);
            error = ReadError::stray(block.lines.value(cell.index() / block.size),
                                     stray != text.end() ? *stray : text.back(), cell.index() % block.size + 1);
        }
    }
    if (!block.fault && !error)
        return marks;
    error = block.fault ? block.fault : error;
    error->salvage = Puzzle{.givens = marks.singles()};
    return *error;
}

/// Candidates are the puzzle itself if no cell is given, or if it takes them to leave one solution.
std::optional<Puzzle> Records::sukakuOf(const Marks& marks)
{
    if (!marks.hasCandidates || !marks.entered.empty())
        return std::nullopt;
    const Puzzle plain{.givens = marks.singles()};
    Puzzle sukaku = plain;
    for (const Cell cell : plain.rules->cells() - plain.givens.filled())
        for (const Digit digit :
             marks.cells[cell.index()].empty() ? DigitSet() : plain.rules->digits() - marks.cells[cell.index()])
            sukaku.excluded.push_back({cell, digit});
    const bool needed = plain.givens.filled().empty() || (findSolutionsQuickly(plain.start()).several() &&
                                                          findSolutionsQuickly(sukaku.start()).unique());
    return needed ? std::optional(sukaku) : std::nullopt;
}

void Records::add(const Block& block)
{
    if (section_ == Section::Other)
        return;
    if (block.size == Plan().size && block.ruleWords.isEmpty()) {
        const auto marks = marksOf(block);
        if (const auto* error = std::get_if<ReadError>(&marks)) {
            release();
            deliver(*error, Layout::Grid);
        } else {
            addMarks(std::get<Marks>(marks));
        }
        return;
    }
    Reading reading = readBoard(block.cells, block.ruleWords, block.lines.first());
    if (auto fault = block.fault) {
        fault->salvage = salvageOf(reading);
        reading = *fault;
    }
    add(std::move(reading));
}

void Records::add(Reading reading)
{
    release();
    if (section_ == Section::Puzzle)
        deliver(std::move(reading), Layout::Line);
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

void Records::adoptState(const Grid& state)
{
    for (const Cell cell : state.filled() - held_->puzzle.givens.filled())
        held_->entries.push_back({cell, state[cell]});
}

void Records::addMarks(const Marks& marks)
{
    const Grid singles = marks.singles();
    const Rules& rules = *Rules::classic();
    const bool continues = held_ && held_->entries.empty() && !held_->puzzle.givens.filled().empty() &&
                           includes(singles, held_->puzzle.givens);
    if (continues && !marks.hasCandidates && !second_) {
        if (section_ == Section::State)
            adoptState(singles);
        else if (singles.filled() != rules.cells() || singles == held_->puzzle.givens) // Otherwise it is the solution.
            second_ = Sheet{{Rules::classic(), singles}};
        return;
    }
    const bool merges = continues && marks.hasCandidates && (!second_ || includes(singles, second_->puzzle.givens));
    if (!merges) {
        release();
        held_ = Sheet{.puzzle = sukakuOf(marks).value_or(Puzzle{Rules::classic(), singles}),
                      .title = std::exchange(title_, {}),
                      .author = std::exchange(author_, {})};
    } else if (second_) {
        adoptState(std::exchange(second_, std::nullopt)->puzzle.givens);
    }
    if (!marks.hasCandidates)
        return;
    if (!held_->puzzle.excluded.empty()) {
        release();
        return;
    }
    for (const Cell cell : marks.entered)
        held_->entries.push_back({cell, marks.cells[cell.index()].first()});
    for (const Cell cell : rules.cells())
        if (!marks.cells[cell.index()].empty())
            held_->keepOnly(cell, marks.cells[cell.index()]);
    release();
}

void Records::release()
{
    for (std::optional<Sheet>* sheet : {&held_, &second_})
        if (auto waiting = std::exchange(*sheet, std::nullopt))
            deliver(std::move(*waiting), Layout::Grid);
}

void Records::deliver(Reading reading, Layout layout)
{
    const auto before = std::exchange(last_, std::nullopt);
    if (auto* sheet = std::get_if<Sheet>(&reading)) {
        // A puzzle repeated at once in another layout is one puzzle.
        if (before && before->first == sheet->puzzle && before->second != layout)
            return;
        last_ = {sheet->puzzle, layout};
        if (layout == Layout::Line && sheet->title.isEmpty() && sheet->author.isEmpty()) {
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
