#include "core/logic/recording.h"

#include "core/logic/backtracking.h"

#include <algorithm>

namespace pasapas {
namespace {

/// A step beyond the singles takes twenty times the memory, so a recording holds fewer of them.
constexpr std::size_t patternLimit = 100'000;

} // namespace

Recording::Recording(const Position& start, const Method& method, int limit, const std::stop_token& stop,
                     std::atomic<int>* progress)
    : start_(start), method_(method)
{
    Walk walk(start, method, stop);
    while (size() < limit && wholeSteps_.size() < patternLimit) {
        auto step = walk.next();
        if (!step)
            break;
        append(std::move(*step), walk.trail());
        if (progress != nullptr)
            progress->store(size(), std::memory_order_relaxed);
    }
    outcome_ = walk.outcome();
}

Recording::Recording(const std::vector<Step>& steps, const Position& start) : start_(start)
{
    Trail trail(start);
    for (const Step& step : steps) {
        trail.follow(step);
        append(step, trail);
    }
    outcome_ = trail.position().full() ? Outcome::Solved : Outcome::Unfinished;
}

void Recording::append(Step step, const Trail& after)
{
    const int number = size() + 1;
    Entry entry;
    entry.base = number - 1;
    entry.summary.technique = step.technique;
    entry.summary.depth = static_cast<std::uint8_t>(after.depth());
    if (!step.premises.empty())
        entry.premise = step.premises.front();
    if (const auto& conclusions = step.placements.empty() ? step.removals : step.placements; !conclusions.empty())
        entry.summary.subject = conclusions.front();

    if (step.technique == Technique::Guess) {
        entry.summary.options = after.guesses().back().before.candidates(entry.summary.subject.cell);
        guesses_.push_back(number);
        openGuesses_.push_back(number);
    } else if (step.technique == Technique::DeadEnd) {
        deadEnds_.push_back(number);
    } else if (step.technique == Technique::Backtrack) {
        entry.base = openGuesses_.back() - 1;
        openGuesses_.pop_back();
    } else if (!isSingle(step.technique)) {
        entry.whole = static_cast<int>(wholeSteps_.size());
        wholeSteps_.push_back(std::move(step));
    }
    entries_.push_back(entry);
}

Step Recording::step(int number) const
{
    const Entry& entry = entries_[number - 1];
    if (entry.whole >= 0)
        return wholeSteps_[entry.whole];
    switch (entry.summary.technique) {
    case Technique::DeadEnd: return deadEnd(entry.premise);
    case Technique::Backtrack: return backtrack(entry.summary.subject);
    default:
        return {
            .technique = entry.summary.technique, .premises = {entry.premise}, .placements = {entry.summary.subject}};
    }
}

Trail Recording::after(int number) const
{
    std::vector<int> inForce;
    for (int at = number; at > 0; at = entries_[at - 1].base)
        inForce.push_back(at);
    std::ranges::reverse(inForce);

    Trail trail(start_);
    for (const int at : inForce) {
        if (summary(at).technique == Technique::Backtrack)
            trail.strike(summary(at).subject, at);
        else
            trail.follow(step(at), at);
    }
    return trail;
}

} // namespace pasapas
