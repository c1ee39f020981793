#pragma once

#include "core/formats/text/row.h"

#include <QFlags>

#include <span>

namespace pasapas {

/// What a layout takes for granted. Each makes it less likely, unless its puzzle turns out to be a proper one.
enum class Liberty : std::uint16_t {
    Small = 1,           ///< A board of less than nine, which ordinary figures can look like.
    Margin = 2,          ///< Its rows go on beyond it, with empty fields, bullets or other grids.
    EmptyEdge = 4,       ///< Its first or last row or column has nothing written, so it may have slid.
    CountingRow = 8,     ///< One of its rows could be a ruler.
    Broken = 16,         ///< A gap lies inside a band of its boxes.
    MixedBlanks = 32,    ///< It has more than one sign for a blank.
    Ragged = 64,         ///< Its rows differ in length, or a line is read as several of them.
    FewCandidates = 128, ///< Lists of candidates among more blanks, as a missing space would make.
    Spacer = 256,        ///< It passes over a line that could be one of its rows.
    Overhang = 512,      ///< It reaches past the end of its table.
};

/// One way to lay grids over some lines, such that everything written in those lines is a cell or a label.
struct GridLayout {
    int first = 0; ///< Its lines, from this one up to that, as indexes.
    int end = 0;
    Split split{};
    int size = 0;
    int height = 0;                    ///< In rows: 1 for a puzzle on a line.
    int left = 0;                      ///< The first grid's first column.
    std::vector<WrittenCells> grids{}; ///< From left to right.
    QFlags<Liberty> liberties{};
};

/// Every layout that the lines allow, in the order of their first lines. Boards with no usual boxes need rule words.
std::vector<GridLayout> layoutsOf(std::span<const GridLine> lines, const QString& ruleWords);

} // namespace pasapas
