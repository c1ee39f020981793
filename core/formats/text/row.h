#pragma once

#include "core/formats/written_cell.h"

#include <array>

namespace pasapas {

/// The ways in which a line may hold cells. Only the lines around it can tell which is meant.
enum class Split : std::uint8_t {
    Tabs, ///< These five make fields, and an empty one counts.
    Semicolons,
    Commas,
    Bars,
    Ampersands,
    Places,     ///< Boxes between bars, with a space for a blank.
    Characters, ///< These three pass over spaces, frames, and words at the ends.
    Letters,    ///< Characters, where a word of the first letters is a large board's digits.
    Groups,     ///< Numbers, or lists of candidates.
    Runs,       ///< Whole 4×4s, each in one word among others.
};
inline constexpr int splitCount = static_cast<int>(Split::Runs) + 1;

inline bool makesFields(Split split)
{
    return split <= Split::Ampersands;
}

/// A line, split in one way.
struct Row {
    /// A line with more cells than this from its first to its last is no row.
    static constexpr int widest = 1000;

    int width = 0;        ///< With its empty fields.
    int first = 0;        ///< The column of the first cell that is not empty.
    WrittenCells cells{}; ///< From that one to the last such.
    bool worded = false;  ///< A word was passed over at one of its ends.

    int end() const { return first + static_cast<int>(cells.size()); }
    WrittenCell at(int column) const
    {
        return column >= first && column < end() ? cells[column - first] : WrittenCell();
    }

    /// With its empty fields.
    WrittenCells all() const;

    friend bool operator==(const Row&, const Row&) = default;
};

/// A line that may be part of a grid, split in every way that it can be.
struct GridLine {
    enum class Kind : std::uint8_t {
        Figures,
        Labels, ///< Figures that count, or a table's row with only a word or two. It may be a heading.
        Stroke, ///< A line of a frame. One of dashes alone may be a row of blanks.
        Gap,    ///< It may be an empty row of a table.
        Prose,
    };

    /// The text is undressed.
    GridLine(const QString& line, qint64 lineNumber);

    QString text;
    qint64 number;
    Kind kind = Kind::Prose;
    std::array<Row, splitCount> rows;

    const Row& row(Split split) const { return rows[static_cast<int>(split)]; }
    bool hasFigures() const { return kind <= Kind::Labels; }
};

/// The words of a line, between spaces, separators, quotes and brackets.
std::vector<QStringView> wordsOf(QStringView text);
/// Whether cells go up or down one by one, as labels do.
bool counts(const WrittenCells& cells);

} // namespace pasapas
