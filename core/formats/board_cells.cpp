#include "core/formats/board_cells.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/boards.h"
#include "core/formats/text/rule_words.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace pasapas {

namespace {

/// Which symbols stand for the digits, told from those that a whole grid uses.
class Alphabet {
public:
    Alphabet(const WrittenCells& cells, int digits) : classic_(cells.size() == classicCells)
    {
        using enum WrittenCell::Kind;
        const auto count = [&cells](auto value, auto trait) { return std::ranges::count(cells, value, trait); };
        const auto zeros = count(WrittenCell::of(u'0'), std::identity());
        const auto blanks = count(true, &WrittenCell::blank);
        const auto isLastLetter = [digits](WrittenCell cell) {
            return cell.kind == Letter && cell.number == digits - 9;
        };
        lettersOnly_ = digits > classicSize && count(Number, &WrittenCell::kind) == 0;
        const auto crosses = count(u'x', &WrittenCell::symbol) + count(u'X', &WrittenCell::symbol);
        pattern_ = blanks == std::ssize(cells) && crosses >= digits && blanks - crosses >= digits;
        plainBlanks_ = blanks > count(Doubtful, &WrittenCell::kind);
        fromZero_ = digits > classicSize && !lettersOnly_ && count(Letter, &WrittenCell::kind) > 0 &&
                    count(true, isLastLetter) == 0 && zeros > 0 &&
                    (blanks > zeros || zeros * digits == std::ssize(cells));
    }

    /// 0 for a blank, and -1 for what is neither.
    int valueOf(const WrittenCell& cell) const
    {
        using enum WrittenCell::Kind;
        if (pattern_)
            return cell.symbol == u'x' || cell.symbol == u'X' ? 1 : 0;
        if (cell.kind == Word || (cell.kind == Doubtful && plainBlanks_))
            return -1;
        if (cell.blank() || (classic_ && cell.digits.size() > 1))
            return fromZero_ && cell.symbol == u'0' ? 1 : 0;
        return cell.number + (cell.kind == Letter && !lettersOnly_ ? 9 : 0) + (fromZero_ ? 1 : 0);
    }

private:
    bool classic_;
    bool pattern_ = false; ///< Crosses among blanks, which are a mask.
    bool plainBlanks_ = false;
    bool lettersOnly_ = false;
    bool fromZero_ = false;
};

Reading readSukaku(const WrittenCells& cells, qint64 line)
{
    Sheet sheet;
    const Rules& rules = *sheet.puzzle.rules;
    for (const Cell cell : rules.cells()) {
        DigitSet allowed;
        for (const Digit digit : rules.digits()) {
            const WrittenCell written = cells[cell.index() * rules.size() + digit.index()];
            if (written.digits.only() == digit)
                allowed.insert(digit);
            else if (!written.blank())
                return ReadError{line, [written, place = cell.index() + 1] {
                                     return ReadError::tr("Among the candidates of cell %1, “%2” is out of its place.")
                                         .arg(QString::number(place), written.shown());
                                 }};
        }
        sheet.puzzle.givens.set(cell, allowed.only());
        for (const Digit digit : allowed.only() ? DigitSet() : rules.digits() - allowed)
            sheet.puzzle.excluded.push_back({cell, digit});
    }
    return sheet;
}

ReadError noSuchDigit(qint64 line, int index, const WrittenCell& cell, int digits)
{
    if (cell.kind != WrittenCell::Kind::Number && digits <= classicSize)
        return ReadError::stray(line, cell.shown(), index + 1);
    return {line, [index, digits, shown = cell.shown()] {
                return ReadError::tr("Cell %1 is “%2”, which is neither a blank nor one of this board's %3 digits.")
                    .arg(QString::number(index + 1), shown, QString::number(digits));
            }};
}

/// `cellOf(index)` is a cell as it was written.
template <typename CellOf>
Reading boardOf(const Plan& plan, const std::optional<Flaw>& flaw, const std::vector<int>& values, qint64 line,
                CellOf cellOf)
{
    // With flawed rules the digits are still worth mending, on the nearest board that there is.
    const int size = std::clamp(plan.size, 3, maxDigits);
    Plan nearest(size, plan.latin || !isSudokuSize(size));
    if (flaw && plan.has(kinds::diagonals))
        nearest.add(kinds::diagonals);
    Puzzle puzzle{Rules::of(flaw ? nearest : plan)};
    const int digits = puzzle.rules->digits().size();
    const int count = static_cast<int>(values.size());
    std::optional<ReadError> error;
    for (int index = 0; index < std::min(count, size * size); ++index) {
        if (values[index] > 0 && values[index] <= digits)
            puzzle.givens.set(Cell(index), Digit(values[index]));
        else if (values[index] != 0 && !error)
            error = noSuchDigit(line, index, cellOf(index), digits);
    }
    if (count != size * size && size == plan.size)
        error = ReadError::wrongLength(line, count, size * size);
    else if (flaw)
        error = {line, [flaw, plan] { return Boards::flaw(*flaw, plan); }};
    if (!error)
        return Sheet{puzzle};
    error->salvage = puzzle;
    if (flaw && flaw->about == nullptr && !flaw->cells.empty() &&
        std::ranges::all_of(plan.regions, [size](int region) { return region < size; }))
        error->draft = plan;
    return *error;
}

} // namespace

bool isSudokuSize(int size)
{
    return size <= maxDigits && Plan::boxRowsOf(size) > 0;
}

int sideOf(std::size_t cells)
{
    return static_cast<int>(std::lround(std::sqrt(cells)));
}

WrittenCells rowsOfBoxes(const WrittenCells& cells)
{
    const int size = sideOf(cells.size());
    Q_ASSERT(isSudokuSize(size) && size * size == std::ssize(cells));
    WrittenCells rows;
    std::vector<int> met(size);
    for (const int box : Plan(size).boxes())
        rows.push_back(cells[box * size + met[box]++]);
    return rows;
}

WrittenCells regionMapOf(const WrittenCells& cells)
{
    const int count = static_cast<int>(cells.size());
    const int size = sideOf(count);
    if (size * size != count || size < 4 || size > maxDigits)
        return {};
    const bool labelled = std::ranges::count(cells, WrittenCell::Kind::Letter, &WrittenCell::kind) == count ||
                          (std::ranges::count(cells, true, &WrittenCell::blank) == size &&
                           std::ranges::max(cells, {}, &WrittenCell::number).number < size);
    const int first = std::ranges::min(cells, {}, &WrittenCell::number).number;
    std::map<int, int> labels;
    WrittenCells map(count);
    for (int index = 0; index < count; ++index) {
        const int number = cells[index].number;
        const int place = labelled ? index : number - first;
        if (place >= count || !map[place].empty())
            return {};
        map[place] = {.kind = WrittenCell::Kind::Number,
                      .number = labels.try_emplace(labelled ? number : index / size, labels.size() + 1).first->second};
    }
    // Regions hang together, and are neither the rows nor the columns.
    int across = 0;
    int down = 0;
    for (int index = 0; index < count; ++index) {
        across += index % size > 0 && map[index] == map[index - 1] ? 1 : 0;
        down += index >= size && map[index] == map[index - size] ? 1 : 0;
    }
    return std::ssize(labels) == size && across > 0 && down > 0 && across + down >= count - size ? map : WrittenCells();
}

Reading readBoard(const Plan& plan, const std::vector<int>& values, qint64 line)
{
    return boardOf(plan, plan.flaw(), values, line, [&values](int index) {
        return WrittenCell{.kind = WrittenCell::Kind::Number, .number = values[index]};
    });
}

Reading readBoard(const WrittenCells& cells, const QString& ruleWords, qint64 line)
{
    constexpr std::array samuraiCells{369U, 405U, 441U};
    int size = sideOf(cells.size());
    const bool square = size * size == std::ssize(cells);
    const auto allFit = [&cells](int digits) {
        return std::ranges::count_if(cells, [digits](WrittenCell cell) { return !cell.fits(digits); }) <= 2;
    };
    if (cells.size() == sukakuCells && ruleWords.isEmpty())
        return readSukaku(cells, line);
    if (std::ranges::count(samuraiCells, cells.size()) > 0 && allFit(classicSize))
        return ReadError::samurai(line);
    if (square && size > maxDigits)
        return ReadError::tooLarge(line, size);
    // Some programs put a minus before the givens, and others before the player's digits.
    const auto negative = [](WrittenCell cell) {
        return cell.kind == WrittenCell::Kind::Marked && cell.symbol == u'-';
    };
    if (std::ranges::any_of(cells, negative) &&
        std::ranges::none_of(cells, [](WrittenCell cell) { return cell.digits.size() > 1; }))
        return ReadError::unclearMask(line);
    // With nothing to say otherwise, cells that make no other board were meant as a classic one.
    const bool other = isSudokuSize(size) && (square || size == 4 || (size > classicSize && !allFit(classicSize)));
    size = ruleWords.isEmpty() && !other ? classicSize : std::clamp(size, 3, maxDigits);

    const auto read = Plan::read(size, ruleWords.isEmpty() ? "" : RuleWords::tidied(ruleWords).toStdString());
    const Plan plan = std::holds_alternative<Plan>(read) ? std::get<Plan>(read) : Plan{size};
    const Alphabet alphabet(cells, plan.isMagic() && size <= 4 ? plan.digitCount() : size);
    std::vector<int> values(cells.size());
    std::ranges::transform(cells, values.begin(), [&alphabet](WrittenCell cell) { return alphabet.valueOf(cell); });
    Reading reading = boardOf(plan, std::holds_alternative<Flaw>(read) ? std::get<Flaw>(read) : plan.flaw(), values,
                              line, [&cells](int index) { return cells[index]; });
    if (auto* sheet = std::get_if<Sheet>(&reading))
        for (const Cell cell : sheet->puzzle.givens.filled())
            if (cells[cell.index()].entered) {
                sheet->entries.push_back({cell, sheet->puzzle.givens[cell]});
                sheet->puzzle.givens.set(cell, std::nullopt);
            }
    return reading;
}

} // namespace pasapas
