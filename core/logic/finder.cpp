#include "core/logic/finder.h"

#include "core/logic/catalogue.h"

namespace pasapas {

void StepSink::add(Step step)
{
    if (satisfied() || (step.placements.empty() && step.removals.empty()))
        return;
    step.technique = technique_;
    steps_.push_back(std::move(step));
}

void StepSink::addAll(std::vector<Step> steps)
{
    for (Step& step : steps)
        add(std::move(step));
}

std::vector<Step> findAll(const Position& position, Technique technique, const std::stop_token& stop)
{
    StepSink found(technique, StepSink::Wants::All, stop);
    rowOf(technique).finder(position, found);
    return found.take();
}

std::optional<Step> findFirst(const Position& position, std::span<const Technique> techniques,
                              const std::stop_token& stop)
{
    for (const Technique technique : techniques) {
        StepSink found(technique, StepSink::Wants::First, stop);
        rowOf(technique).finder(position, found);
        if (auto steps = found.take(); !steps.empty())
            return std::move(steps.front());
    }
    return std::nullopt;
}

} // namespace pasapas
