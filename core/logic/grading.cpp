#include "core/logic/grading.h"

#include "core/logic/finder.h"

namespace pasapas {
namespace {

/// Applies the first technique that finds anything, and returns it.
std::optional<Technique> deduceNext(Position& position, std::span<const Technique> techniques,
                                    const std::stop_token& stop)
{
    for (const Technique& technique : techniques) {
        // Sums and relations are slow to work out, and their steps hold whatever else is done first.
        if (usesConstraints(technique)) {
            const std::vector<Step> steps = findAll(position, technique, stop);
            for (const Step& step : steps)
                apply(step, position);
            if (!steps.empty())
                return technique;
        } else if (const auto step = findFirst(position, {&technique, 1}, stop)) {
            apply(*step, position);
            return technique;
        }
    }
    return std::nullopt;
}

} // namespace

Position properStart(const Puzzle& puzzle)
{
    return puzzle.positionOf(puzzle.givens, true);
}

std::optional<Technique> deduceAll(Position& position, std::span<const Technique> techniques,
                                   const std::stop_token& stop)
{
    std::optional<Technique> hardest;
    while (!position.full()) {
        const auto used = deduceNext(position, techniques, stop);
        if (!used)
            break;
        if (!hardest || rankOf(*used) > rankOf(*hardest))
            hardest = used;
    }
    return hardest;
}

Grade gradeOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    static const std::vector<Technique> belowExtreme = deductionsUpTo(Grade::Expert);
    Position position = properStart(puzzle);
    const auto hardest = deduceAll(position, belowExtreme, stop);
    return position.full() ? gradeOf(hardest.value_or(Technique::FullHouse)) : Grade::Extreme;
}

} // namespace pasapas
