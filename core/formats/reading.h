#pragma once

#include "core/board/puzzle.h"

#include <QString>

#include <variant>

namespace pasapas {

/// A puzzle as it was read.
struct Sheet {
    Puzzle puzzle;

    /// Where the player stands.
    Position position() const { return puzzle.start(); }
};

/// A record that was meant as a puzzle and is not one.
struct ReadError {
    qint64 line = 0;
    QString cause; ///< A sentence in the player's language.

    QString message() const;
};

using Reading = std::variant<Sheet, ReadError>;

} // namespace pasapas
