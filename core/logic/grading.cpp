#include "core/logic/grading.h"

#include "core/logic/finder.h"

namespace pasapas {

Position properStart(const Puzzle& puzzle)
{
    return puzzle.positionOf(puzzle.givens, true);
}

std::optional<Technique> deduceAll(Position& position, std::span<const Technique> techniques,
                                   const std::stop_token& stop)
{
    std::optional<Technique> hardest;
    while (!position.full()) {
        const auto step = findFirst(position, techniques, stop);
        if (!step)
            break;
        // Sums and relations are slow to work out, and their steps hold whatever else is done first.
        if (usesConstraints(step->technique)) {
            for (const Step& one : findAll(position, step->technique, stop))
                apply(one, position);
        } else {
            apply(*step, position);
        }
        if (!hardest || rankOf(step->technique) > rankOf(*hardest))
            hardest = step->technique;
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
