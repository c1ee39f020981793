#include "core/logic/judge/parts.h"
#include "core/logic/verifier.h"

#include <algorithm>

namespace pasapas {

Judgement judge(const Position& position, const Reasoning& reasoning, const Budget& budget)
{
    Judgement judgement;
    if (const auto* links = std::get_if<std::vector<DrawnLink>>(&reasoning))
        judgement = judgeDrawing(position, *links);
    else if (const auto* chain = std::get_if<ClaimedChain>(&reasoning))
        judgement = judgeChain(position, *chain);
    else if (const auto* colours = std::get_if<ClaimedColours>(&reasoning))
        judgement = judgeColouring(position, *colours);
    else
        judgement = judgePattern(position, std::get<CellSet>(reasoning), budget);
    if (!judgement.proves())
        return judgement;
    Step& step = judgement.step;
    if (step.placements.empty())
        step.placements = decidedBy(position, step);
    // A player may offer what no finder would build, so the verifier has the last word. A sum or a rule has been tried
    // already, and to try it in every way can take hours.
    if (std::ranges::all_of(step.premises, isChoice) && !followsFromPremises(position, step)) {
        assert(false);
        step.placements.clear();
        step.removals.clear();
    }
    return judgement;
}

} // namespace pasapas
