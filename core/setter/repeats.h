#pragma once

#include "core/setter/equivalence.h"

#include <unordered_map>

namespace pasapas {

/// Notices the puzzles of a list that it has met before: in any disguise if they have a canonical form, and otherwise
/// as they stand.
class Repeats {
public:
    struct Earlier {
        std::int64_t number;
        std::string line;
    };

    /// The first puzzle that was the same as this one, or null.
    const Earlier* add(std::int64_t number, const Puzzle& puzzle);

private:
    std::unordered_map<std::string, Earlier> seen_;
};

} // namespace pasapas
