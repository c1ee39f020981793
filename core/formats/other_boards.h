#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// Reads the cells of boards that are not the classic one: other sizes, and any size with words for its rules.
class OtherBoards {
    Q_DECLARE_TR_FUNCTIONS(OtherBoards)

public:
    /// One that needs no rule words, nine apart.
    static bool isUsualSize(int size) { return size != Plan().size && Plan::boxRowsOf(size) > 0; }
    /// Where the rule words of a line begin, or -1.
    static qsizetype findRuleWords(const QString& text);
    /// The cells of a row or a line: a character each, or numbers between spaces, or the fields of a table.
    static QStringList cellsOf(const QString& text);
    /// Whether a cell could be a blank or a digit on a board of that many digits.
    static bool isCell(const QString& cell, int digits);

    /// A board of as many cells as there are. Above nine, its digits may be 1–9 and A–G, 0–F, A–P, or numbers.
    static Reading readCells(const QStringList& cells, const QString& ruleWords, qint64 line);
    /// A whole puzzle on one line. Sixteen cells alone are left to OtherGrids, since they may be a row.
    static std::optional<Reading> readLine(const TextLine& line);
};

} // namespace pasapas
