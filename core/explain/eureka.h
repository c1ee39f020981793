#pragma once

#include "core/logic/step.h"

#include <QString>

namespace pasapas {

/// Eureka, the notation of the forums, which is the same in every language: (5)r4c2 = (5)r4c7 - (5=8)r6c8 => r6c2<>5.
class Eureka {
public:
    /// Empty unless the step is a chain.
    static QString of(const Step& step, const Position& position);

private:
    static QString of(const Node& node, const Rules& rules);
    static QString cells(CellSet cells, const Rules& rules);
    static QString link(const Link& link, const Position& position, bool atStart, bool atEnd);
};

} // namespace pasapas
