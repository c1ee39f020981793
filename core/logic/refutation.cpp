#include "core/logic/refutation.h"

#include "core/logic/backtracking.h"
#include "core/logic/techniques/nets.h"
#include "core/logic/trim.h"
#include "core/logic/walk.h"

namespace pasapas {
namespace {

/// For when singles alone do not reach a dead end.
std::vector<Step> refuteByWalking(const Position& position, Candidate wrong, const std::stop_token& stop)
{
    std::vector<Step> steps{guess(wrong)};
    Trail supposed(position);
    supposed.follow(steps.front());
    Walk walk(supposed.position(), {deductionsUpTo(Grade::Extreme)}, stop);
    while (auto step = walk.next())
        steps.push_back(std::move(*step));
    if (walk.outcome() != Outcome::NoSolution)
        return {};
    steps.push_back(backtrack(wrong));
    return trimToLast(position, steps);
}

} // namespace

std::vector<Step> unfold(const Step& net)
{
    const Candidate supposed = net.removals.front();
    std::vector<Step> steps{guess(supposed)};
    auto premise = net.premises.begin();
    for (const Candidate forced : std::get<Net>(net.evidence).forced) {
        const bool ofCell = std::holds_alternative<CellPremise>(*premise);
        steps.push_back({ofCell ? Technique::BasicFiller : Technique::DeepFiller, {*premise++}, {forced}});
    }
    steps.push_back(deadEnd(*premise));
    steps.push_back(backtrack(supposed));
    return steps;
}

std::optional<Step> fold(const std::vector<Step>& refutation)
{
    if (refutation.size() < 3 || refutation.front().technique != Technique::Guess ||
        refutation.back().technique != Technique::Backtrack)
        return std::nullopt;
    Step step{.technique = Technique::ForcingNet, .removals = refutation.back().removals};
    Net net;
    for (auto inner = refutation.begin() + 1; inner != refutation.end() - 1; ++inner) {
        if ((!isSingle(inner->technique) && inner != refutation.end() - 2) ||
            std::holds_alternative<SumPremise>(inner->premises.front()))
            return std::nullopt;
        step.premises.push_back(inner->premises.front());
        net.forced.insert(net.forced.end(), inner->placements.begin(), inner->placements.end());
    }
    step.evidence = std::move(net);
    return step;
}

std::vector<Step> refute(const Position& position, Candidate wrong, const std::stop_token& stop)
{
    Position supposed = position;
    supposed.place(wrong);
    if (const auto sum = sumOutOfReach(supposed, false); sum && !cellWithNoDigit(supposed))
        return {guess(wrong), deadEnd(*sum), backtrack(wrong)};
    if (const auto net = netAgainst(position, wrong))
        return trimToLast(position, unfold(*net));
    return refuteByWalking(position, wrong, stop);
}

} // namespace pasapas
