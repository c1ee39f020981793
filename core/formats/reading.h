#pragma once

#include "core/board/puzzle.h"

#include <QCoreApplication>

#include <variant>

namespace pasapas {

/// A puzzle as it was read.
struct Sheet {
    Puzzle puzzle;
    std::vector<Candidate> entries{}; ///< The player's digits.
    std::vector<Candidate> struck{};  ///< The candidates that the player has ruled out.

    /// Where the player stands, knowing whether the givens have one solution.
    Position position() const;
};

/// A record that was meant as a puzzle and is not one.
struct ReadError {
    Q_DECLARE_TR_FUNCTIONS(ReadError)

public:
    qint64 line = 0;
    QString cause; ///< A sentence in the player's language.

    QString message() const;
};

using Reading = std::variant<Sheet, ReadError>;

} // namespace pasapas
