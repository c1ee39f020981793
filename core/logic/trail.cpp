#include "core/logic/trail.h"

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
    for (const Candidate removed : removalsOf(event))
        strike(removed, number);
    lastNumber_ = number;
}

void Trail::strike(Candidate candidate, int number)
{
    position_.remove(candidate);
    strikes_.push_back({candidate, number});
    lastNumber_ = number;
}

} // namespace pasapas
