#include "core/formats/cell_text.h"

#include "core/formats/other_boards.h"

#include <QRegularExpression>

#include <algorithm>

namespace pasapas {
namespace {

constexpr int classicCells = 81;
constexpr int sukakuCells = 729;

bool isCellSymbol(QChar symbol)
{
    return isGivenSymbol(symbol) || isBlankSymbol(symbol);
}

/// Long, and almost wholly cell characters. A rule of dashes or a run of dots is not, unless it is about the length.
bool meantAsPuzzle(QStringView text)
{
    constexpr int shortest = 24;
    if (text.size() < shortest || std::ranges::count_if(text, isCellSymbol) * 100 < text.size() * 88)
        return false;
    return std::ranges::any_of(text, isGivenSymbol) ||
           (std::abs(text.size() - classicCells) < 4 &&
            (text.count(u'.') == text.size() || text.count(u'0') == text.size()));
}

Reading readSukaku(QStringView text, qint64 line)
{
    Sheet sheet;
    const Rules& rules = *sheet.puzzle.rules;
    for (const Cell cell : rules.cells()) {
        DigitSet allowed;
        for (const Digit digit : rules.digits()) {
            const QChar symbol = text[cell.index() * rules.size() + digit.index()];
            if (symbol == QLatin1Char(digit.symbol()))
                allowed.insert(digit);
            else if (!isBlankSymbol(symbol))
                return ReadError{line, [symbol, place = cell.index() + 1] {
                                     return ReadError::tr("Among the candidates of cell %1, “%2” is out of its place.")
                                         .arg(QString::number(place), symbol);
                                 }};
        }
        sheet.puzzle.givens.set(cell, allowed.only());
        for (const Digit digit : allowed.only() ? DigitSet() : rules.digits() - allowed)
            sheet.puzzle.excluded.push_back({cell, digit});
    }
    return sheet;
}

/// The cells of a line that has a field for each, some of them empty: a row of a spreadsheet.
std::optional<QString> cellsOfFields(const QString& text)
{
    for (const QChar delimiter : {u'\t', u';', u','}) {
        if (text.count(delimiter) < classicCells - 1)
            continue;
        QString cells;
        for (const QStringView field : QStringView(text).split(delimiter))
            cells += field.trimmed().isEmpty() ? QStringView(u".") : field.trimmed();
        if (cells.size() == classicCells)
            return cells;
    }
    return std::nullopt;
}

/// Nine groups of rising digits are the candidates of a row, however many they come to.
bool isCandidateRow(const QString& text)
{
    static const QRegularExpression row(QStringLiteral(R"(^[\s|:]*((?=[1-9u])u?1?2?3?4?5?6?7?8?9?([\s|:]+|$)){9}$)"));
    return text.contains(row);
}

} // namespace

bool isGivenSymbol(QChar symbol)
{
    return symbol >= u'1' && symbol <= u'9';
}

bool isBlankSymbol(QChar symbol)
{
    return symbol == u'.' || symbol == u'0' || symbol == u'_' || symbol == u'*' || symbol == u'x' || symbol == u'X' ||
           symbol == u'-';
}

QString plainForm(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return text;
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KC)) {
        if (QStringView(u"│┃║┆┇┊┋╎╏¦").contains(character))
            plain += u'|';
        else if (character.unicode() >= 0x2500 && character.unicode() <= 0x257F)
            plain += u'=';
        else if (QStringView(u"·•∙⋅・。□").contains(character))
            plain += u'.';
        else if (QStringView(u"‐–—−").contains(character))
            plain += u'-';
        else if (character == u'×')
            plain += u'x';
        else if (character.category() != QChar::Other_Format)
            plain += character;
    }
    return plain;
}

QString withoutDecimals(const QString& text)
{
    static const QRegularExpression wholeNumber(QStringLiteral(R"(^\s*(\d{0,2})(?:(?<=\d)[.,]0+)?\s*$)"));
    for (const QChar delimiter : {u'\t', u';', u','}) {
        if (text.count(delimiter) < 3)
            continue;
        QStringList fields = text.split(delimiter);
        for (QString& field : fields) {
            const auto match = wholeNumber.match(field);
            if (!match.hasMatch())
                return text;
            field = match.captured(1);
        }
        return fields.join(delimiter);
    }
    return text;
}

Reading readCells(QStringView cells, qint64 line)
{
    if (cells.size() == sukakuCells)
        return readSukaku(cells, line);
    Sheet sheet;
    for (int index = 0; index < std::min<qsizetype>(cells.size(), classicCells); ++index)
        if (isGivenSymbol(cells[index]))
            sheet.puzzle.givens.set(Cell(index), Digit(cells[index].digitValue()));
    const auto* const stray = std::ranges::find_if_not(cells, isCellSymbol);
    if (stray == cells.end() && cells.size() == classicCells)
        return sheet;
    ReadError error = stray != cells.end() ? ReadError::stray(line, *stray, static_cast<int>(stray - cells.begin()) + 1)
                                           : ReadError::wrongLength(line, static_cast<int>(cells.size()), classicCells);
    error.salvage = sheet.puzzle;
    return error;
}

std::optional<Reading> readPuzzleLine(const TextLine& line)
{
    const QString& text = line.text;
    if (text.size() == classicCells && text.contains(u'.') && meantAsPuzzle(text) &&
        std::ranges::all_of(text, isCellSymbol))
        return readCells(text, line.number);
    if (auto other = OtherBoards::readLine(line))
        return other;
    if (isCandidateRow(text))
        return std::nullopt;
    if (const auto cells = cellsOfFields(text); cells && meantAsPuzzle(*cells))
        return readCells(*cells, line.number);

    // Rows or cells set apart by spaces or bars, with perhaps a comment after them.
    static const QRegularExpression spacing(QStringLiteral(R"([\s,;|/"'\[\](){}+]|#.*)"));
    const QString joined = QString(text).remove(spacing);
    if (joined.size() == classicCells && meantAsPuzzle(joined))
        return readCells(joined, line.number);

    static const QRegularExpression boundary(QStringLiteral(R"([\s,;|/"'\[\](){}<>=&?#:]+)"));
    std::optional<Reading> solution;
    for (const QString& word : text.split(boundary, Qt::SkipEmptyParts)) {
        if (!meantAsPuzzle(word))
            continue;
        // A full grid beside a puzzle is its solution, whichever comes first.
        if (word.size() != classicCells || !std::ranges::all_of(word, isGivenSymbol))
            return readCells(word, line.number);
        if (!solution)
            solution = readCells(word, line.number);
    }
    constexpr int shortestSpaced = 60;
    if (!solution && joined.size() >= shortestSpaced && meantAsPuzzle(joined))
        return readCells(joined, line.number);
    return solution;
}

} // namespace pasapas
