#include "core/logic/finder.h"

#include "core/logic/catalogue.h"

namespace pasapas {

StepSink::StepSink(const Position& position, Technique technique, Wants wants, Budget budget)
    : position_(position), technique_(technique), wants_(wants), budget_(std::move(budget))
{
    Budget::count((gradeOf(technique) > Grade::Hard ? 12 : 3) * position.rules().size() * position.emptyCells().size());
}

void StepSink::add(Step step)
{
    if (satisfied() || (step.placements.empty() && step.removals.empty()))
        return;
    step.technique = technique_;
    if (hidesSingle(position_, step))
        return;
    if (step.placements.empty())
        step.placements = decidedBy(position_, step);
    Budget::count(Budget::microsecond);
    steps_.push_back(std::move(step));
}

void StepSink::addAll(std::vector<Step> steps)
{
    for (Step& step : steps)
        add(std::move(step));
}

std::vector<Step> findAll(const Position& position, Technique technique, const Budget& budget, int mostPremises)
{
    StepSink found(position, technique, StepSink::Wants::All, budget);
    found.setMostPremises(mostPremises);
    rowOf(technique).finder(position, found);
    return found.take();
}

std::optional<Step> findFirst(const Position& position, std::span<const Technique> techniques, const Budget& budget)
{
    for (const Technique technique : techniques) {
        StepSink found(position, technique, StepSink::Wants::First, budget);
        rowOf(technique).finder(position, found);
        if (auto steps = found.take(); !steps.empty())
            return std::move(steps.front());
    }
    return std::nullopt;
}

} // namespace pasapas
