#include "core/formats/board_cells.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/boards.h"
#include "core/formats/cell_text.h"
#include "core/formats/text/rule_words.h"

#include <algorithm>
#include <cmath>

namespace pasapas {

namespace {

bool isBlankCell(const QString& cell)
{
    return cell.isEmpty() ||
           (cell.size() == 1 && (isBlankSymbol(cell[0]) || isDoubtfulSymbol(cell[0]) || cell[0] == u' ')) ||
           cell == u"00" || cell == u"--" || cell == u"..";
}

/// 1 for A, in either case; 0 for anything but one of the first sixteen letters.
int letterOf(const QString& cell)
{
    const int place = cell.size() == 1 ? cell[0].toUpper().unicode() - u'A' + 1 : 0;
    return place >= 1 && place <= maxDigits ? place : 0;
}

int numberOf(const QString& cell)
{
    return cell.size() <= 2 && std::ranges::all_of(cell, [](QChar c) { return c >= u'0' && c <= u'9'; }) ? cell.toInt()
                                                                                                         : 0;
}

/// Which symbols stand for the digits, told from those that a whole grid uses.
class Alphabet {
public:
    Alphabet(const QStringList& cells, int digits)
    {
        const auto any = [&cells](auto holds) { return std::ranges::any_of(cells, holds); };
        lettersOnly_ = digits > 9 && !any(numberOf);
        plainBlanks_ = any([](const QString& cell) { return isBlankCell(cell) && !isDoubtful(cell); });
        const auto zeros = cells.count(u"0");
        const bool otherBlanks = any([](const QString& cell) { return cell != u"0" && isBlankCell(cell); });
        const bool lastLetter = any([digits](const QString& cell) { return letterOf(cell) == digits - 9; });
        fromZero_ = digits > 9 && !lettersOnly_ && any(letterOf) && !lastLetter && zeros > 0 &&
                    (otherBlanks || zeros * digits == cells.size());
    }

    /// 0 for a blank, and -1 for what is neither.
    int valueOf(const QString& cell) const
    {
        if (isDoubtful(cell) && plainBlanks_)
            return -1;
        if (isBlankCell(cell))
            return fromZero_ && cell == u"0" ? 1 : 0;
        const int value = letterOf(cell) > 0 ? letterOf(cell) + (lettersOnly_ ? 0 : 9) : numberOf(cell);
        return value == 0 ? -1 : fromZero_ ? value + 1 : value;
    }

private:
    static bool isDoubtful(const QString& cell) { return cell.size() == 1 && isDoubtfulSymbol(cell[0]); }

    bool plainBlanks_ = false;
    bool lettersOnly_ = false;
    bool fromZero_ = false;
};

int nearestSize(qsizetype cells)
{
    return std::clamp(static_cast<int>(std::lround(std::sqrt(cells))), 3, maxDigits);
}

ReadError noSuchDigit(qint64 line, int index, const QString& cell, int digits)
{
    return {line, [index, digits, shown = cell.left(8)] {
                return ReadError::tr("Cell %1 is “%2”, which is neither a blank nor one of this board's %3 digits.")
                    .arg(QString::number(index + 1), shown, QString::number(digits));
            }};
}

/// `textOf(index)` is a cell as it was written.
template <typename TextOf>
Reading boardOf(const Plan& plan, const std::optional<Flaw>& flaw, const std::vector<int>& values, qint64 line,
                TextOf textOf)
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
            error = noSuchDigit(line, index, textOf(index), digits);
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

bool isCellText(const QString& cell, int digits)
{
    const int value = std::max(numberOf(cell), digits > 9 ? letterOf(cell) : 0);
    return isBlankCell(cell) || (value > 0 && value <= digits);
}

bool isSudokuSize(int size)
{
    return size <= maxDigits && Plan::boxRowsOf(size) > 0;
}

Reading readBoard(const Plan& plan, const std::vector<int>& values, qint64 line)
{
    return boardOf(plan, plan.flaw(), values, line, [&values](int index) { return QString::number(values[index]); });
}

Reading readBoard(const QStringList& cells, const QString& ruleWords, qint64 line)
{
    const int size = nearestSize(cells.size());
    const auto read = Plan::read(size, RuleWords::tidied(ruleWords).toStdString());
    const Plan plan = std::holds_alternative<Plan>(read) ? std::get<Plan>(read) : Plan{size};
    const Alphabet alphabet(cells, plan.isMagic() && size <= 4 ? plan.digitCount() : size);
    std::vector<int> values;
    values.reserve(cells.size());
    for (const QString& cell : cells)
        values.push_back(alphabet.valueOf(cell));
    return boardOf(plan, std::holds_alternative<Flaw>(read) ? std::get<Flaw>(read) : plan.flaw(), values, line,
                   [&cells](int index) { return cells[index]; });
}

} // namespace pasapas
