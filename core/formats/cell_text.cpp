#include "core/formats/cell_text.h"

#include <algorithm>

namespace pasapas {
namespace {

constexpr int classicCells = 81;
constexpr int sukakuCells = 729;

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

bool isDoubtfulSymbol(QChar symbol)
{
    return symbol == u'?' || symbol == QChar::ReplacementCharacter;
}

bool isCellSymbol(QChar symbol)
{
    return isGivenSymbol(symbol) || isBlankSymbol(symbol) || isDoubtfulSymbol(symbol);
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
        else if (QStringView(u"·•∙⋅・。□■▢▫▪◻◼◽◾⬜⬛⚪⚫").contains(character))
            plain += u'.';
        else if (QStringView(u"‐–—−").contains(character))
            plain += u'-';
        else if (character == u'×')
            plain += u'x';
        else if (character.category() != QChar::Other_Format && character != u'\uFE0F' && character != u'\u20E3')
            plain += character; // All but what is invisible, or turns a digit into a keycap.
    }
    return plain;
}

Reading readCells(QStringView cells, qint64 line)
{
    if (cells.size() == sukakuCells)
        return readSukaku(cells, line);
    Sheet sheet;
    for (int index = 0; index < std::min<qsizetype>(cells.size(), classicCells); ++index)
        if (isGivenSymbol(cells[index]))
            sheet.puzzle.givens.set(Cell(index), Digit(cells[index].digitValue()));
    const auto* const stray =
        std::ranges::find_if(cells, [blanks = std::ranges::any_of(cells, isBlankSymbol)](QChar symbol) {
            return !isCellSymbol(symbol) || (blanks && isDoubtfulSymbol(symbol));
        });
    if (stray == cells.end() && cells.size() == classicCells)
        return sheet;
    ReadError error = stray != cells.end() ? ReadError::stray(line, *stray, static_cast<int>(stray - cells.begin()) + 1)
                                           : ReadError::wrongLength(line, static_cast<int>(cells.size()), classicCells);
    error.salvage = sheet.puzzle;
    return error;
}

} // namespace pasapas
