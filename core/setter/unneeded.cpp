#include "core/setter/unneeded.h"

#include "core/logic/grading.h"
#include "core/logic/tutor/sketch.h"
#include "core/search/solver.h"

#include <algorithm>

namespace pasapas {

std::optional<Unneeded> findUnneeded(const Puzzle& puzzle, const Budget& budget, std::atomic<int>* percent)
{
    Position end = properStart(puzzle);
    const auto hardest = deduceAll(end, allTechniques(), budget.half());
    if (!end.full())
        return std::nullopt;
    const std::int64_t patience = std::max(Budget::second, 4 * budget.spent());
    const std::vector<Technique> techniques = deductionsUpTo(hardest.value_or(Technique::FullHouse));

    Clues kept = cluesOf(puzzle);
    const Clues cited = constraintsCited(
        *puzzle.rules, sketch(properStart(puzzle), {.wholeGrid = true}, techniques, budget.share(patience)));
    Clues order = cluesLess(kept, cited);
    std::ranges::set_intersection(kept, cited, std::back_inserter(order));

    Unneeded unneeded;
    for (std::size_t tried = 0; const Clue& clue : order) {
        if (percent != nullptr)
            *percent = static_cast<int>(100 * tried++ / order.size());
        const Budget share = budget.share(patience);
        Clues fewer = cluesLess(kept, {clue});
        const Puzzle sparser = withOnly(puzzle, fewer);
        Position position = properStart(sparser);
        // The search is the quicker to say no, and an argument from uniqueness needs its yes.
        if (findSolutions(sparser, 2, share).unique())
            deduceAll(position, techniques, share);
        if (position.grid() == end.grid())
            kept = std::move(fewer);
        else if (share.over())
            unneeded.cut = true;
    }
    unneeded.clues = cluesLess(cluesOf(puzzle), kept);
    return unneeded;
}

} // namespace pasapas
