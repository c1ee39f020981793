#include "core/logic/trail.h"

namespace pasapas {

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

void Trail::follow(const Step& step, int number)
{
    if (step.technique == Technique::Guess) {
        guesses_.push_back({step.placements.front(), position_, strikes_.size()});
        position_.setUniqueGivens(std::nullopt);
    } else if (step.technique == Technique::Backtrack) {
        position_ = std::move(guesses_.back().before);
        strikes_.resize(guesses_.back().strikesBefore);
        guesses_.pop_back();
    }
    for (const Candidate placed : step.placements)
        position_.place(placed);
    for (const Candidate removed : step.removals)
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
