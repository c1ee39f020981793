#include "core/logic/grading.h"

#include "core/logic/finder.h"

namespace pasapas {

Position properStart(const Puzzle& puzzle)
{
    return puzzle.positionOf(puzzle.givens, true);
}

std::vector<Step> nextDeductions(const Position& position, std::span<const Technique> techniques, const Budget& budget)
{
    for (const Technique& technique : techniques) {
        if (usesSums(technique) || usesRules(technique)) {
            if (std::vector<Step> steps = findAll(position, technique, budget); !steps.empty())
                return steps;
        } else if (auto step = findFirst(position, {&technique, 1}, budget)) {
            return {std::move(*step)};
        }
    }
    return {};
}

std::optional<Technique> deduceAll(Position& position, std::span<const Technique> techniques, const Budget& budget)
{
    std::optional<Technique> hardest;
    while (!position.full()) {
        const std::vector<Step> steps = nextDeductions(position, techniques, budget);
        if (steps.empty())
            break;
        for (const Step& step : steps)
            apply(step, position);
        if (const Technique used = steps.front().technique; !hardest || rankOf(used) > rankOf(*hardest))
            hardest = used;
    }
    return hardest;
}

Grade gradeOf(const Puzzle& puzzle, const Budget& budget)
{
    static const std::vector<Technique> belowExtreme = deductionsUpTo(Grade::Expert);
    Position position = properStart(puzzle);
    const auto hardest = deduceAll(position, belowExtreme, budget);
    return position.full() ? gradeOf(hardest.value_or(Technique::FullHouse)) : Grade::Extreme;
}

} // namespace pasapas
