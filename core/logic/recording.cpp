#include "core/logic/recording.h"

#include "core/logic/backtracking.h"

#include <algorithm>
#include <cassert>

namespace pasapas {
namespace {

/// A step beyond the singles takes twenty times the memory, so a recording holds fewer of them.
constexpr std::size_t patternLimit = 100'000;

int latestGuess(const Trail& trail)
{
    return trail.guesses().empty() ? 0 : trail.guesses().back().number;
}

} // namespace

Recording::Recording(const Position& start, const Method& method, int limit, const std::stop_token& stop,
                     std::atomic<int>* progress)
    : start_(start), method_(method)
{
    Walk walk(start, method, Budget(walkBudget, stop));
    while (size() < limit && wholeSteps_.size() < patternLimit) {
        const int opened = latestGuess(walk.trail());
        auto event = walk.next();
        if (!event)
            break;
        append(std::move(*event), opened, walk.trail());
        if (progress != nullptr)
            progress->store(size(), std::memory_order_relaxed);
    }
    outcome_ = walk.outcome();
    waiting_ = walk.waiting();
}

Recording::Recording(const std::vector<Event>& events, const Position& start, Outcome otherwise) : start_(start)
{
    Trail trail(start);
    for (const Event& event : events) {
        const int opened = latestGuess(trail);
        trail.follow(event);
        append(event, opened, trail);
    }
    outcome_ = trail.position().full() && !trail.position().clashing() ? Outcome::Solved : otherwise;
}

void Recording::append(Event event, int opened, const Trail& after)
{
    const int number = size() + 1;
    Entry entry;
    entry.base = number - 1;
    entry.summary.kind = kindOf(event);
    entry.summary.depth = static_cast<std::uint8_t>(after.depth());
    if (const auto concluded = placementsOf(event).empty() ? removalsOf(event) : placementsOf(event);
        !concluded.empty())
        entry.summary.subject = concluded.front();

    if (auto* step = std::get_if<Step>(&event)) {
        entry.summary.technique = step->technique;
        entry.premise = step->premises.front();
        if (!isSingle(step->technique)) {
            entry.more = static_cast<int>(wholeSteps_.size());
            wholeSteps_.push_back(std::move(*step));
        }
    } else if (const auto* deadEnd = std::get_if<DeadEnd>(&event)) {
        entry.premise = deadEnd->unmet;
        deadEnds_.push_back(number);
    } else if (std::holds_alternative<Guess>(event)) {
        entry.summary.options = after.guesses().back().before.candidates(entry.summary.subject.cell);
        guesses_.push_back(number);
    } else {
        entry.base = opened - 1;
        entries_[opened - 1].more = number;
    }
    entries_.push_back(entry);
}

Event Recording::event(int number) const
{
    assert(number >= 1 && number <= size());
    const Entry& entry = entries_[number - 1];
    switch (entry.summary.kind) {
    case EventKind::Guess: return Guess{entry.summary.subject};
    case EventKind::DeadEnd: return DeadEnd{entry.premise};
    case EventKind::Backtrack: return Backtrack{entry.summary.subject};
    case EventKind::Step: break;
    }
    return entry.more >= 0 ? wholeSteps_[entry.more]
                           : Step{entry.summary.technique, {entry.premise}, {entry.summary.subject}};
}

std::optional<int> Recording::backtrackOf(int guess) const
{
    const Entry& entry = entries_[guess - 1];
    return entry.summary.kind == EventKind::Guess && entry.more >= 0 ? std::optional(entry.more) : std::nullopt;
}

Trail Recording::after(int number) const
{
    assert(number >= 0 && number <= size());
    std::vector<int> inForce;
    for (int at = number; at > 0; at = entries_[at - 1].base)
        inForce.push_back(at);
    std::ranges::reverse(inForce);

    Trail trail(start_);
    for (const int at : inForce) {
        if (summary(at).kind == EventKind::Backtrack)
            trail.refute(summary(at).subject, at);
        else
            trail.follow(event(at), at);
    }
    return trail;
}

} // namespace pasapas
