#include "core/formats/text/puzzle_line.h"

#include "core/formats/board_cells.h"
#include "core/formats/cell_text.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

constexpr int classicLength = 81;

/// Long, and almost wholly cell characters. A rule of dashes or a run of dots is not, unless it is about the length.
bool meantAsPuzzle(QStringView text)
{
    constexpr int shortest = 24;
    if (text.size() < shortest || std::ranges::count_if(text, isCellSymbol) * 100 < text.size() * 88)
        return false;
    return std::ranges::any_of(text, isGivenSymbol) ||
           (std::abs(text.size() - classicLength) < 4 &&
            (text.count(u'.') == text.size() || text.count(u'0') == text.size()));
}

/// Cells with no rule words are a board of another size only if little else could be: the right number, or nearly
/// that of a large board.
bool looksLikeOtherBoard(const QStringList& cells)
{
    const int size = static_cast<int>(std::lround(std::sqrt(cells.size())));
    if (!isSudokuSize(size) || size == 4 || size == Plan().size)
        return false;
    const auto sound = std::ranges::count_if(cells, [size](const QString& cell) { return isCellText(cell, size); });
    const auto blank = std::ranges::count_if(cells, [](const QString& cell) { return isCellText(cell, 0); });
    const int slack = size > Plan().size ? size / 2 : 0;
    return std::abs(cells.size() - size * size) <= slack && sound + std::min(slack, 2) >= cells.size() &&
           (sound > blank || cells.count(u".") == size * size);
}

QStringList charactersOf(const QString& text)
{
    return text.split(QString(), Qt::SkipEmptyParts);
}

/// One character for each cell, if none has more.
QString compact(const QStringList& cells)
{
    QString text;
    for (const QString& cell : cells)
        text += cell.isEmpty() ? u"."_s : cell;
    return text.size() == cells.size() ? text : QString();
}

/// Without the empty field that a trailing separator leaves, or the words before and after.
QStringList cellsOfLine(const Row& row)
{
    QStringList cells = row.cells;
    const auto isSpare = [](const QString& field) { return field.isEmpty() || !isCellText(field, maxDigits); };
    while (cells.size() > classicLength && cells.size() < classicLength + 4 && isSpare(cells.last()))
        cells.removeLast();
    if (cells.size() == classicLength + 1 && !isCellText(cells.first(), maxDigits))
        cells.removeFirst();
    return cells;
}

/// Keeps a puzzle, and not its solution or a stage of it, whichever comes first.
void addColumn(Reading reading, std::vector<Reading>& found)
{
    const auto grid = salvageOf(reading).value_or(Puzzle()).givens;
    const auto isFull = [](const Reading& one) {
        return salvageOf(one).value_or(Puzzle()).givens.filled().size() >= classicLength - 2;
    };
    if (found.empty()) {
        found.push_back(std::move(reading));
        return;
    }
    const auto before = salvageOf(found.back()).value_or(Puzzle()).givens;
    if (differences(before, grid).empty() || isFull(reading))
        return;
    if (differences(grid, before).empty() || isFull(found.back()))
        found.pop_back();
    found.push_back(std::move(reading));
}

std::vector<Reading> readWords(const std::vector<Token>& tokens, qint64 line)
{
    const bool classic =
        std::ranges::any_of(tokens, [](const Token& token) { return token.text.size() == classicLength; });
    std::vector<Reading> found;
    for (const Token& token : tokens) {
        const QString& text = token.text;
        if (!found.empty() && token.is(u'#'))
            break;
        if (!classic && text.size() > maxDigits && looksLikeOtherBoard(charactersOf(text)))
            return {readBoard(charactersOf(text), {}, line)};
        // After a puzzle, a long number is a hash, and a run of noughts and ones a mask.
        const bool further =
            std::abs(text.size() - classicLength) < 4 && QSet<QChar>(text.begin(), text.end()).size() > 3;
        if (meantAsPuzzle(text) && (found.empty() || further))
            addColumn(readCells(text, line), found);
    }
    return found;
}

} // namespace

std::vector<Reading> readPuzzleLine(const std::vector<Token>& tokens, const Row& row)
{
    constexpr int shortestSpaced = 60;
    const QString joined = compact(cellsOfLine(row));
    // Eighty cells and a rating are not eighty-one cells.
    const bool nearlyWhole =
        std::ranges::any_of(tokens, [](const Token& token) { return token.text.size() > shortestSpaced; });
    if (joined.size() == classicLength && !nearlyWhole && meantAsPuzzle(joined))
        return {readCells(joined, row.line)};
    if (auto found = readWords(tokens, row.line); !found.empty())
        return found;
    // Set out in groups, a small board cannot be told from several grids side by side.
    const auto runs =
        std::ranges::count_if(tokens, [](const Token& token) { return token.kind != Token::Kind::Separator; });
    if ((row.table || runs == row.lettered.size() || row.lettered.size() > classicLength) &&
        looksLikeOtherBoard(row.lettered))
        return {readBoard(row.lettered, {}, row.line)};
    if (joined.size() >= shortestSpaced && meantAsPuzzle(joined))
        return {readCells(joined, row.line)};
    return {};
}

std::optional<Reading> readRuledLine(const std::vector<Token>& tokens, const Row& row, const QString& ruleWords)
{
    constexpr int fewestCells = 9;
    const auto longest = std::ranges::max_element(tokens, {}, [](const Token& token) { return token.text.size(); });
    QStringList cells = row.lettered;
    if (row.table && !cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    const auto root = std::lround(std::sqrt(cells.size()));
    // Its rows may stand apart, but a hash or a rating beside it is no part of it.
    if (longest != tokens.end() && longest->text.size() >= fewestCells &&
        (longest->text.size() != root || root * root != cells.size()) &&
        (std::ranges::any_of(longest->text, isCellSymbol) || longest->text.size() > classicLength))
        cells = charactersOf(longest->text);
    return cells.size() >= fewestCells ? std::optional(readBoard(cells, ruleWords, row.line)) : std::nullopt;
}

} // namespace pasapas
