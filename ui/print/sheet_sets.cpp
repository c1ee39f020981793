#include "ui/print/sheet_sets.h"

#include "core/setter/equivalence.h"

#include <set>

namespace pasapas {

std::vector<Sheet> newSheets(const PuzzleSpec& spec, int count, std::uint64_t seed, const std::stop_token& stop,
                             std::optional<std::chrono::seconds> patience, std::atomic<int>* made)
{
    std::vector<Sheet> sheets;
    for (Random seeds(seed); count > 0; --count) {
        Random random(seeds.next());
        auto puzzle =
            generate(spec, random, stop, patience ? std::chrono::steady_clock::now() + *patience : Deadline::max());
        if (!puzzle)
            break;
        sheets.push_back({std::move(*puzzle)});
        if (made != nullptr)
            ++*made;
    }
    return sheets;
}

std::vector<Sheet> classSet(const Puzzle& puzzle, int pupils, std::uint64_t seed)
{
    constexpr int triesForEach = 50;
    std::vector<Sheet> sheets;
    std::set<std::string> given{puzzle.line()};
    Random random(seed);
    for (int tries = canTransform(puzzle) ? pupils * triesForEach : 0; tries > 0 && std::ssize(sheets) < pupils;
         --tries)
        if (Puzzle disguised = Transformation::random(*puzzle.rules, random).appliedTo(puzzle);
            given.insert(disguised.line()).second)
            sheets.push_back({std::move(disguised)});
    return sheets;
}

} // namespace pasapas
