#include "core/learn/drill.h"

#include "core/logic/backtracking.h"
#include "core/logic/finder.h"
#include "core/logic/trim.h"
#include "core/search/solver.h"

#include <algorithm>

namespace pasapas {

Drill::Drill(Exercise exercise, Technique technique, Asks asks, const std::stop_token& stop)
    : exercise_(std::move(exercise)),
      technique_(technique),
      // The pattern of a single is its cell, and that of BUG+1 the whole board.
      asks_(isSingle(technique) || technique == Technique::BugPlusOne ? Asks::Nothing : asks),
      solution_(findSolutions(exercise_.puzzle).first),
      steps_(findAll(exercise_.position, technique, stop))
{
    if (auto simplest = findFirst(exercise_.position, {&technique, 1}, stop);
        simplest && (steps_.empty() || *simplest != steps_.front()))
        steps_.insert(steps_.begin(), std::move(*simplest));
}

int Drill::owedBy(const Step& step) const
{
    if (placed_ && std::ranges::count(step.placements, *placed_) > 0)
        return 0;
    // Four show that the pattern was seen. With a chain one does, and the player's need not be one that we list.
    const int asked =
        std::clamp(static_cast<int>(step.removals.size()), 1, gradeOf(technique_) == Grade::Extreme ? 1 : 4);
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
        if ((!shown_ || index == current_) &&
            std::ranges::count(places ? steps_[index].placements : steps_[index].removals, candidate) > 0 &&
            (!nearest || owedBy(steps_[index]) < owedBy(steps_[*nearest])))
            nearest = index;
    if (!nearest)
        return Verdict::Other;
    current_ = *nearest;
    if (places)
        placed_ = candidate;
    else
        struck_.push_back(candidate);
    return standing();
}

bool Drill::suits(const Step& step) const
{
    // Nothing easier is there, so a long argument is at least as hard as the one that was asked for.
    return asks_ == Asks::AnyPattern || step.technique == technique_ ||
           (gradeOf(technique_) == Grade::Extreme && gradeOf(step.technique) == Grade::Extreme &&
            (familyOf(step.technique) == familyOf(technique_) || familyOf(technique_) == Family::Net)) ||
           std::ranges::any_of(steps_, [&](const Step& own) { return argueAlike(exercise_.position, own, step); });
}

Drill::Verdict Drill::adopt(Step step)
{
    current_ = steps_.size();
    steps_.push_back(std::move(step));
    shown_ = true;
    return standing();
}

Drill::Verdict Drill::show(const Reasoning& reasoning, const Judgement& judgement)
{
    const Step* nearest = nullptr;
    if (const auto* cells = std::get_if<CellSet>(&reasoning))
        for (const Step& own : steps_)
            if (showsPattern(exercise_.position, own, *cells) && (nearest == nullptr || owedBy(own) < owedBy(*nearest)))
                nearest = &own;
    if (nearest != nullptr)
        return adopt(*nearest);
    if (!judgement.proves())
        return judgement.misstep ? Verdict::Wrong : Verdict::Void;
    return suits(judgement.step) ? adopt(judgement.step) : Verdict::Other;
}

Drill::Verdict Drill::tryOut(const std::vector<Candidate>& written)
{
    if (written.empty() || !exercise_.position.allows(written.front()) || familyOf(technique_) != Family::Net)
        return Verdict::Void;
    Supposition trial{written.front(), {}, {}};
    Position now = supposing(exercise_.position, trial.supposed);
    for (const Candidate next : std::span(written).subspan(1)) {
        std::vector<Step> singles = findAll(now, Technique::BasicFiller);
        std::ranges::move(findAll(now, Technique::DeepFiller), std::back_inserter(singles));
        const auto single = std::ranges::find(singles, std::vector{next}, &Step::placements);
        if (single == singles.end())
            return Verdict::Other;
        apply(*single, now);
        trial.inside.push_back({std::move(*single)});
    }
    const auto unmet = anyDeadEnd(now);
    if (!unmet)
        return Verdict::Void;
    trial.deadEnd = *unmet;
    auto net = folded(trimmed(exercise_.position, {{std::move(trial)}}).back());
    return net ? adopt(std::move(*net)) : Verdict::Void;
}

} // namespace pasapas
