#include "core/logic/tutor/sketch.h"

#include "core/logic/grading.h"
#include "core/logic/trim.h"

namespace pasapas {

Proof sketch(const Position& start, const Goal& goal, std::span<const Technique> order, const Budget& budget)
{
    Proof lines;
    for (Position now = start; !now.full();) {
        std::vector<Step> steps = nextDeductions(now, order, budget);
        if (steps.empty())
            return {};
        for (Step& step : steps) {
            if (!dropSettled(step, now))
                continue;
            apply(step, now);
            lines.push_back(lineOf(std::move(step)));
            if (goal.metBy(start.rules(), lines.back()))
                return trimmed(start, std::move(lines), Keep::LastLine, Removals::All, FullHouses::Kept);
        }
    }
    return goal.wholeGrid ? trimmed(start, std::move(lines), Keep::Placements, Removals::All) : Proof();
}

} // namespace pasapas
