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

    struct Reply {
        enum class Kind : std::uint8_t { Sat, Unsat, Unknown, Timeout, Error, Nothing };

        Kind kind = Kind::Nothing;
        QString error{}; ///< In the solver's words.
    };

    /// It names each cell, and ends by asking for their values. With `besides`, it asks for another solution.
    static QString script(const Puzzle& puzzle, Encoding encoding, const std::optional<Grid>& besides = {});
    /// What a solver made of a script. It goes on after an error, without the command that failed, so an answer that
    /// follows one is void. One that follows `unsat` or `unknown` only says that there are no values to get.
    static Reply reply(const QString& answer);
    /// From what a solver printed: the grid, if it said `sat` and gave every cell.
    static std::optional<Grid> model(const Rules& rules, const QString& answer);
};

} // namespace pasapas
