#pragma once

#include "core/formats/text/tokens.h"

#include <QStringList>

namespace pasapas {

inline constexpr int classicSize = 9;

/// What one line could be in a grid. Only the lines around it can tell which.
struct Row {
    enum class Kind : std::uint8_t { Cells, Gap, Rule, Prose };

    Kind kind = Kind::Prose;
    qint64 line = 0;
    QStringList cells{};    ///< With letters at its ends taken for labels.
    QStringList lettered{}; ///< With them taken for the digits of a large board.
    bool table = false;     ///< Its cells are fields, and an empty one may be a blank or lie outside the grid.
    bool worded = false;    ///< A word or a label was passed over at one of its ends.
    bool parted = false;    ///< It has several runs of cells.
    bool afterGap = false;
    bool underlined = false; ///< A rule follows it, as one does the heading of a table.

    bool isEmpty() const { return cells.count(QString()) == cells.size(); }

    /// The text is undressed, and the tokens are its own.
    static Row of(const QString& text, const std::vector<Token>& tokens, qint64 line);
};

} // namespace pasapas
