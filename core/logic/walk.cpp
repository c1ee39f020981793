#include "core/logic/walk.h"

#include "core/logic/backtracking.h"
#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/techniques/singles.h"

#include <algorithm>
#include <cassert>

namespace pasapas {

namespace {

bool isEverydaySum(Technique technique)
{
    return usesSums(technique) && gradeOf(technique) <= Grade::Hard;
}

} // namespace

std::vector<Technique> Method::fillers()
{
    return {Technique::BasicFiller, Technique::DeepFiller};
}

Walk::Walk(const Position& start, Method method, Budget budget)
    : trail_(start), method_(std::move(method)), budget_(std::move(budget)), random_(method_.guessSeed.value_or(0))
{
}

Outcome Walk::outcome() const
{
    if (trail_.position().clashing() || (stuck_ && trail_.depth() == 0))
        return Outcome::NoSolution;
    const Position& position = trail_.position();
    return position.full() && clashes(position.rules(), position.grid()).empty() ? Outcome::Solved
                                                                                 : Outcome::Unfinished;
}

std::optional<Event> Walk::next()
{
    if (outcome() != Outcome::Unfinished)
        return std::nullopt;
    // A step about sums or rules takes far longer to tell than to find.
    Budget::count((trail_.position().rules().hasArithmetic() ? 100 : 1) * Budget::microsecond);
    std::optional<Event> event = choose();
    if (budget_.over())
        return std::nullopt;
    waiting_ = !event;
    if (waiting_)
        return std::nullopt;
    stuck_ = std::holds_alternative<DeadEnd>(*event);
    trail_.follow(*event);
    return event;
}

std::optional<Event> Walk::choose()
{
    if (stuck_)
        return Backtrack{trail_.guesses().back().tried};
    if (const auto unmet = noticedDeadEnd())
        return DeadEnd{*unmet};
    if (auto step = deduce())
        return std::move(*step);
    return chooseGuess();
}

/// A method sees only the dead ends that lie where it looks, which is much of why the fillers matter.
std::optional<Premise> Walk::noticedDeadEnd() const
{
    const Position& position = trail_.position();
    const auto rule = ruleOutOfReach(position, std::ranges::count(method_.techniques, Technique::HouseSum) > 0);
    if (rule && !cellWithNoDigit(position))
        return rule;
    if (method_.techniques.empty() && !method_.byHand) {
        const Cell next = position.emptyCells().first();
        return position.candidates(next).empty() ? std::optional<Premise>(CellPremise{next}) : std::nullopt;
    }
    if (const auto unmet = cellWithNoDigit(position); unmet || method_.techniques.empty())
        return unmet;
    if (rankOf(std::ranges::max(method_.techniques, {}, rankOf)) >= rankOf(Technique::DeepFiller))
        return digitWithNoPlace(position);
    if (std::ranges::count(method_.techniques, Technique::CrossHatch) > 0)
        return digitWithNoPlace(position, /*boxesOnly=*/true);
    return std::nullopt;
}

std::optional<Step> Walk::deduce()
{
    for (const Technique technique : method_.techniques) {
        if (technique == Technique::CrossHatch) {
            if (auto step = crossHatchFrom(trail_.position(), hatched_)) {
                hatched_ = step->placements.front().digit;
                return step;
            }
        } else if (auto step = method_.shortestSum && isEverydaySum(technique)
                                   ? shortestSum()
                                   : findFirst(trail_.position(), {&technique, 1}, budget_)) {
            return step;
        }
    }
    return std::nullopt;
}

std::optional<Step> Walk::shortestSum() const
{
    const Position& position = trail_.position();
    std::vector<Step> steps;
    for (const Technique technique : method_.techniques)
        if (isEverydaySum(technique))
            std::ranges::move(findAll(position, technique, budget_), std::back_inserter(steps));
    const auto best = std::ranges::min_element(steps, {}, [&position](const Step& step) {
        return std::pair(step.placements.empty(), readingCost(position, step));
    });
    return best != steps.end() ? std::optional(std::move(*best)) : std::nullopt;
}

std::optional<Guess> Walk::chooseGuess()
{
    const Position& position = trail_.position();
    if (method_.byHand) {
        if (guessed_ == method_.chosen.size())
            return std::nullopt;
        assert(position.allows(method_.chosen[guessed_]));
        return Guess{method_.chosen[guessed_++]};
    }
    const Cell cell = method_.techniques.empty() ? position.emptyCells().first() : cellToGuess(position);
    const DigitSet options = position.candidates(cell);
    return Guess{{cell, method_.guessSeed ? random_.pick(options) : options.first()}};
}

} // namespace pasapas
