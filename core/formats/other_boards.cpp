#include "core/formats/other_boards.h"

#include "core/explain/boards.h"
#include "core/formats/cell_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pasapas {
namespace {

bool isBlankCell(const QString& cell)
{
    return cell.isEmpty() || (cell.size() == 1 && isBlankSymbol(cell[0])) || cell == u"00" || cell == u"--" ||
           cell == u"..";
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
        const auto zeros = cells.count(u"0");
        const bool otherBlanks = any([](const QString& cell) { return cell != u"0" && isBlankCell(cell); });
        const bool lastLetter = any([digits](const QString& cell) { return letterOf(cell) == digits - 9; });
        fromZero_ = digits > 9 && !lettersOnly_ && any(letterOf) && !lastLetter && zeros > 0 &&
                    (otherBlanks || zeros * digits == cells.size());
    }

    /// 0 for a blank, and -1 for what is neither.
    int valueOf(const QString& cell) const
    {
        if (isBlankCell(cell))
            return fromZero_ && cell == u"0" ? 1 : 0;
        const int value = letterOf(cell) > 0 ? letterOf(cell) + (lettersOnly_ ? 0 : 9) : numberOf(cell);
        return value == 0 ? -1 : fromZero_ ? value + 1 : value;
    }

private:
    bool lettersOnly_ = false;
    bool fromZero_ = false;
};

int nearestSize(qsizetype cells)
{
    return std::clamp(static_cast<int>(std::lround(std::sqrt(cells))), 3, maxDigits);
}

/// Cells with no rule words are a puzzle only if little else could be: the right number, or nearly that of a large
/// board.
bool looksLikeBoard(const QStringList& cells)
{
    const int size = nearestSize(cells.size());
    const auto sound =
        std::ranges::count_if(cells, [size](const QString& cell) { return OtherBoards::isCell(cell, size); });
    if (!OtherBoards::isUsualSize(size) || size == 4)
        return false;
    if (size < Plan().size)
        return sound == size * size && sound == cells.size() &&
               (std::ranges::any_of(cells, numberOf) || cells.count(u".") == sound);
    const bool written = std::ranges::any_of(cells, numberOf) || std::ranges::any_of(cells, letterOf);
    return std::abs(cells.size() - size * size) <= size / 2 && sound + 2 >= cells.size() &&
           (written || cells.count(u".") == size * size);
}

} // namespace

qsizetype OtherBoards::findRuleWords(const QString& text)
{
    static const QRegularExpression word(QStringLiteral(R"((?<=^|[\s,;"])(rules|regions|cages)=)"));
    return text.contains(u's') ? text.indexOf(word) : -1;
}

QStringList OtherBoards::cellsOf(const QString& text)
{
    static const QRegularExpression spacing(QStringLiteral(R"([\s|!+,;:"'\[\](){}]+)"));
    const auto isShort = [](const QString& cell) { return cell.size() <= 2; };
    for (const QChar delimiter : {u'\t', u';', u','}) {
        QStringList fields = text.split(delimiter);
        for (QString& field : fields)
            field = field.remove(u'"').trimmed();
        if (fields.size() > 2 && std::ranges::all_of(fields, isShort) &&
            (fields.count(QString()) > 1 || !fields.last().isEmpty() || isUsualSize(static_cast<int>(fields.size()))))
            return fields;
    }
    QStringList groups = text.split(spacing, Qt::SkipEmptyParts);
    const bool paired = std::ranges::all_of(groups, [](const QString& group) { return group.size() == 2; });
    // "12 34" is a row of a 4×4, not two numbers. Nine groups of any length are a row of candidates.
    if (groups.size() == Plan().size ||
        (groups.size() > 2 && std::ranges::all_of(groups, isShort) && (!paired || groups.size() > 8)))
        return groups;
    return groups.join(QString()).split(QString(), Qt::SkipEmptyParts);
}

bool OtherBoards::isCell(const QString& cell, int digits)
{
    const int value = std::max(numberOf(cell), digits > 9 ? letterOf(cell) : 0);
    return isBlankCell(cell) || (value > 0 && value <= digits);
}

Reading OtherBoards::readCells(const QStringList& cells, const QString& ruleWords, qint64 line)
{
    const int size = nearestSize(cells.size());
    const auto read = Plan::read(size, ruleWords.simplified().toStdString());
    const Plan plan = std::holds_alternative<Plan>(read) ? std::get<Plan>(read) : Plan{size};
    const auto flaw = std::holds_alternative<Flaw>(read) ? std::get<Flaw>(read) : plan.flaw();
    // With flawed rules the digits are still worth mending, on the nearest board that there is.
    Puzzle puzzle{Rules::of(flaw ? Plan{size, plan.latin || Plan::boxRowsOf(size) == 0, plan.diagonal} : plan)};
    const int digits = puzzle.rules->digits().size();
    const Alphabet alphabet(cells, digits);
    std::optional<ReadError> error;
    for (int index = 0; index < std::min<qsizetype>(cells.size(), size * size); ++index) {
        const int value = alphabet.valueOf(cells[index]);
        if (value > 0 && value <= digits)
            puzzle.givens.set(Cell(index), Digit(value));
        else if (value != 0 && !error)
            error = {line, [index, digits, shown = cells[index].left(8)] {
                         return tr("Cell %1 is “%2”, which is neither a blank nor one of this board's %3 digits.")
                             .arg(QString::number(index + 1), shown, QString::number(digits));
                     }};
    }
    if (cells.size() != size * size)
        error = ReadError::wrongLength(line, static_cast<int>(cells.size()), size * size);
    else if (flaw)
        error = {line, [flaw, plan] { return Boards::flaw(*flaw, plan); }};
    if (!error)
        return Sheet{puzzle};
    error->salvage = puzzle;
    if (flaw && !flaw->cells.empty() && std::ranges::all_of(plan.regions, [size](int region) { return region < size; }))
        error->draft = plan;
    return *error;
}

std::optional<Reading> OtherBoards::readLine(const TextLine& line)
{
    static const QRegularExpression boundary(QStringLiteral(R"([\s,;"#]+)"));
    const qsizetype rulesAt = findRuleWords(line.text);
    const QString text = line.text.left(rulesAt);
    const QStringList words = text.split(boundary, Qt::SkipEmptyParts);
    if (rulesAt >= 0 && !words.isEmpty()) {
        // A comment or another column may follow the rules.
        static const QRegularExpression ruleWords(QStringLiteral(R"(^(\w+=[^\s";]*( +|$|(?=[\t";])))+)"));
        const bool spaced = words.last().size() < 9;
        return readCells(cellsOf(spaced ? text.trimmed() : words.last()),
                         ruleWords.match(line.text.mid(rulesAt)).captured(), line.number);
    }
    constexpr int fewestCells = 36;
    const auto isClassic = [](const QString& word) { return word.size() == Plan().size * Plan().size; };
    if (text.size() < fewestCells || std::ranges::any_of(words, isClassic))
        return std::nullopt;
    for (const QString& word : words)
        if (word.size() >= fewestCells && looksLikeBoard(cellsOf(word)))
            return readCells(cellsOf(word), {}, line.number);
    // Set out with spaces, a small board cannot be told from a row of candidates or a table of figures.
    const QStringList cells = cellsOf(text);
    const bool oneEach = cells.size() == words.size() || cells.size() == text.count(u',') + 1;
    return oneEach && looksLikeBoard(cells) ? std::optional(readCells(cells, {}, line.number)) : std::nullopt;
}

} // namespace pasapas
