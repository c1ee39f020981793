#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// Solo, from Simon Tatham's puzzles, with its jigsaws, diagonals and killers.
class Solo {
    Q_DECLARE_TR_FUNCTIONS(Solo)

public:
    /// A game ID such as `3x3:b9_8a5…`, alone or in a link. Nothing if the line has none.
    static std::optional<Reading> readId(const TextLine& line);
    static Reading readSavedGame(const QString& text);
};

} // namespace pasapas
