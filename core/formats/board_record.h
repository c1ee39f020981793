#pragma once

#include "core/formats/reading.h"

namespace pasapas {

/// A board as another program describes it, with none of its numbers checked yet. Cells count row by row from 0.
struct BoardRecord {
    Q_DECLARE_TR_FUNCTIONS(BoardRecord)

public:
    /// The size must fit.
    explicit BoardRecord(int size = 9);
    static bool fits(int size) { return size >= 3 && size <= maxDigits; }

    Plan plan;
    std::vector<int> givens;     ///< 0 for a blank.
    std::vector<int> entries;    ///< The player's digits.
    std::vector<unsigned> notes; ///< Bit 0 is the digit 1.

    int cellCount() const { return plan.size * plan.size; }
    /// -1 off the board.
    int cellAt(int row, int column) const;
    /// Numbers the areas that form when each pair of cells is joined, by their first cells.
    std::vector<int> areasOf(const std::vector<std::pair<int, int>>& joined) const;

    /// These return false for what makes no sense on this board.
    /// Cells with the same label are a region.
    bool setRegions(const std::vector<int>& labels);
    /// Lists of cells that hold each digit once: lines, boxes, both diagonals or, without `boxes`, a jigsaw's regions.
    bool setHouses(const std::vector<std::vector<int>>& houses, bool boxes);
    bool addCage(const std::vector<int>& cells, int total);
    /// Cells with the same label are a cage, and just one of them has its total.
    bool addCages(const std::vector<int>& labels, const std::vector<int>& totals);

    Reading read(qint64 line) const;

    /// For a size that does not fit.
    static ReadError misfit(qint64 line, int size, const char* program);
    static ReadError damaged(qint64 line, const char* program);
};

} // namespace pasapas
