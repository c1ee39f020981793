#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// A line of HoDoKu's library: `:code:digits:grid:deleted:…`, with a + before each of the player's digits.
class HodokuLine {
    Q_DECLARE_TR_FUNCTIONS(HodokuLine)

public:
    static bool matches(const QString& text);
    static Reading read(const TextLine& line);
};

} // namespace pasapas
