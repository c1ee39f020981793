#pragma once

#include "core/logic/finder.h"

namespace pasapas {

using Finder = void (*)(const Position&, StepSink&);

/// All that the program knows of a technique, but for its sentences.
struct TechniqueRow {
    /// What a step costs to read, in words or their like in effort: so much, and so much more for each premise.
    struct Cost {
        int base = 0;
        int each = 0;
    };

    Technique technique;
    std::string_view key;
    const char* name; ///< In English, which is also the key to its translations.
    Grade grade;
    Family family;
    std::string_view lesson;
    int leastPremises;
    Cost cost;
    Finder finder;
};

const TechniqueRow& rowOf(Technique technique);

} // namespace pasapas
