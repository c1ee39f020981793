#include "core/setter/repeats.h"

#include "core/setter/canonical.h"

namespace pasapas {

const Repeats::Earlier* Repeats::add(std::int64_t number, const Puzzle& puzzle)
{
    std::string key = (hasCanonicalForm(puzzle) ? canonicalOf(puzzle) : puzzle).line();
    for (const auto [cell, digit] : puzzle.excluded)
        key += ' ' + puzzle.rules->nameOf(cell) + digit.symbol();
    const auto [entry, added] = seen_.try_emplace(std::move(key), Earlier{number, puzzle.line()});
    return added ? nullptr : &entry->second;
}

} // namespace pasapas
