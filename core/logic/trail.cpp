#include "core/logic/trail.h"

#include <algorithm>
#include <cassert>

namespace pasapas {

int Trail::depthAfter(const Event& event) const
{
    return depth() + (std::holds_alternative<Guess>(event) ? 1 : std::holds_alternative<Backtrack>(event) ? -1 : 0);
}

CellSet Trail::supposed() const
{
    return guesses_.empty() ? CellSet{} : guesses_.front().before.emptyCells() - position_.emptyCells();
}

std::vector<Fork> Trail::forks() const
{
    std::vector<Fork> forks;
    const auto forkAt = [&](Cell cell, DigitSet options) -> Fork& {
        if (forks.empty() || forks.back().cell != cell || forks.back().depth > 0)
            forks.push_back({.cell = cell, .options = options, .held = position_.grid().at(cell)});
        return forks.back();
    };
    std::size_t done = 0;
    for (int open = 0; open <= depth(); ++open) {
        for (; done < (open < depth() ? guesses_[open].strikesBefore : strikes_.size()); ++done)
            if (const Strike& strike = strikes_[done]; !strike.options.empty())
                forkAt(strike.candidate.cell, strike.options).failed.insert(strike.candidate.digit);
        if (open < depth()) {
            const Cell cell = guesses_[open].tried.cell;
            forkAt(cell, guesses_[open].before.candidates(cell)).depth = open + 1;
        }
    }
    return forks;
}

std::vector<Fork> Trail::forksSinceGuess() const
{
    const std::vector<Fork> all = forks();
    return {all.rbegin(), std::find_if(all.rbegin(), all.rend(), [](const Fork& fork) { return fork.depth > 0; })};
}

std::optional<int> Trail::struckBy(Candidate candidate) const
{
    for (const Strike& strike : strikes_)
        if (strike.candidate == candidate)
            return strike.number;
    return std::nullopt;
}

void Trail::follow(const Event& event, int number)
{
    if (const auto* guess = std::get_if<Guess>(&event)) {
        guesses_.push_back({guess->tried, position_, strikes_.size(), number});
        position_.setUniqueGivens(std::nullopt);
    } else if (std::holds_alternative<Backtrack>(event)) {
        assert(!guesses_.empty());
        position_ = std::move(guesses_.back().before);
        strikes_.resize(guesses_.back().strikesBefore);
        guesses_.pop_back();
    }
    for (const Candidate placed : placementsOf(event))
        position_.place(placed);
    for (const Candidate removed : removalsOf(event)) {
        const bool refuted = std::holds_alternative<Backtrack>(event);
        strikes_.push_back({removed, number, refuted ? position_.candidates(removed.cell) : DigitSet()});
        position_.remove(removed);
    }
    lastNumber_ = number;
}

void Trail::refute(Candidate candidate, int number)
{
    strikes_.push_back({candidate, number, position_.candidates(candidate.cell)});
    position_.remove(candidate);
    lastNumber_ = number;
}

} // namespace pasapas
