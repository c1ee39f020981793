#pragma once

#include "core/board/puzzle.h"

#include <QCoreApplication>

namespace pasapas {

/// A puzzle as constraints in SMT-LIB 2, for a solver such as Z3.
class Smt {
    Q_DECLARE_TR_FUNCTIONS(Smt)

public:
    enum class Encoding : std::uint8_t {
        Ints,   ///< An integer for each cell.
        Arrays, ///< An array of rows, each an array of cells.
    };

    /// It names each cell, and ends by asking for their values. With `besides`, it asks for another solution.
    static QString script(const Puzzle& puzzle, Encoding encoding, const std::optional<Grid>& besides = {});
    /// From what a solver printed: the grid, if it said `sat` and gave every cell.
    static std::optional<Grid> model(const Rules& rules, const QString& answer);
};

} // namespace pasapas
