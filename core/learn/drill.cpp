#include "core/learn/drill.h"

#include "core/logic/finder.h"
#include "core/search/solver.h"

#include <algorithm>

namespace pasapas {

Drill::Drill(Exercise exercise, Technique technique, const std::stop_token& stop)
    : exercise_(std::move(exercise)),
      technique_(technique),
      solution_(findSolutions(exercise_.puzzle).first),
      steps_(findAll(exercise_.position, technique, stop))
{
    if (auto simplest = findFirst(exercise_.position, {&technique, 1}, stop);
        simplest && (steps_.empty() || *simplest != steps_.front()))
        steps_.insert(steps_.begin(), std::move(*simplest));
}

int Drill::owedBy(const Step& step) const
{
    // Four show that the pattern was seen. With a chain one does, and the player's need not be one that we list.
    const int asked = std::min(static_cast<int>(step.removals.size()), gradeOf(technique_) == Grade::Extreme ? 1 : 4);
    return asked - static_cast<int>(std::ranges::count_if(
                       step.removals, [this](Candidate removed) { return std::ranges::count(struck_, removed) > 0; }));
}

Drill::Verdict Drill::judge(Claim claim)
{
    const auto [candidate, places] = claim;
    if (exercise_.position.grid().at(candidate.cell) ||
        (!places && (!exercise_.position.allows(candidate) || std::ranges::count(struck_, candidate) > 0)))
        return Verdict::Void;
    if (solution_.holds(candidate) != places)
        return Verdict::Wrong;
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < steps_.size(); ++index)
        if (std::ranges::count(places ? steps_[index].placements : steps_[index].removals, candidate) > 0 &&
            (!nearest || owedBy(steps_[index]) < owedBy(steps_[*nearest])))
            nearest = index;
    if (!nearest)
        return Verdict::Other;
    current_ = *nearest;
    if (!places)
        struck_.push_back(candidate);
    return places || owed() <= 0 ? Verdict::Solved : Verdict::Partly;
}

} // namespace pasapas
