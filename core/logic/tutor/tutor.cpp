#include "core/logic/tutor/tutor.h"

#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/trim.h"
#include "core/logic/tutor/proof_search.h"
#include "core/search/solver.h"

#include <algorithm>
#include <set>

namespace pasapas {
namespace {

bool solvableWith(Position position, Candidate candidate, const std::stop_token& stop)
{
    position.place(candidate);
    return !findSolutions(position, 1, stop).none();
}

/// Of the singles now open that meet the goal, the one that needs least of the lines so far.
Proof bestEnding(const Position& start, const Position& now, Proof proof, const Goal& goal)
{
    Proof best;
    int least = 0;
    for (const Technique technique : deductionsUpTo(Technique::DeepFiller))
        for (Step& single : findAll(now, technique)) {
            proof.push_back(lineOf(std::move(single)));
            if (goal.metBy(proof.back())) {
                Proof hint = trimmed(start, proof, Keep::LastLine, Removals::All);
                if (const int cost = readingCost(start, hint); best.empty() || cost < least) {
                    best = std::move(hint);
                    least = cost;
                }
            }
            proof.pop_back();
        }
    return best;
}

Proof findEasiestProof(const Position& start, const Goal& goal, const SearchControl& control)
{
    Proof proof;
    for (Position now = start; !control.stop.stop_requested(); apply(proof.back(), now)) {
        if (Proof hint = bestEnding(start, now, proof, goal); !hint.empty())
            return hint;
        auto step = findFirst(now, allTechniques(), control.stop);
        // A digit placed would take the goal's candidate away without a word.
        const auto takesGoal = [&](Candidate placed) {
            return goal.against && now.rules().clash(placed, *goal.against);
        };
        if (step && std::ranges::none_of(step->placements, takesGoal)) {
            proof.push_back(lineOf(std::move(*step)));
        } else {
            const Proof rest = findNestedProof(now, goal, control);
            if (rest.empty())
                break;
            proof.insert(proof.end(), rest.begin(), rest.end());
        }
        if (goal.metBy(proof.back()))
            return trimmed(start, proof, Keep::LastLine, Removals::All);
    }
    return {};
}

Proof findProof(const Position& position, const Goal& goal, HintStyle style, const SearchControl& control)
{
    if (Proof single = bestEnding(position, position, {}, goal); !single.empty())
        return single;
    return style == HintStyle::Shortest ? findShortestProof(position, goal, control)
                                        : findEasiestProof(position, goal, control);
}

} // namespace

Proof findHint(const Position& position, const HintRequest& request, const SearchControl& control)
{
    if (position.full() || (request.aim && !position.emptyCells().contains(*request.aim)) ||
        findSolutions(position, 1, control.stop).none())
        return {};
    return findProof(position, {.aim = request.aim}, request.style, control);
}

std::vector<Step> findAvailable(const Position& position, const std::stop_token& stop)
{
    std::vector<Step> available;
    std::set<Candidate> placed;
    std::set<Candidate> removed;
    for (const Technique technique : deductionsUpTo(Grade::Extreme))
        for (Step& step : findAll(position, technique, stop)) {
            const std::size_t known = placed.size() + removed.size();
            placed.insert(step.placements.begin(), step.placements.end());
            removed.insert(step.removals.begin(), step.removals.end());
            if (placed.size() + removed.size() == known)
                continue;
            for (const Candidate digit : step.placements)
                for (const Candidate implied : ruledOutBy(position, digit))
                    removed.insert(implied);
            available.push_back(std::move(step));
        }
    return available;
}

Answer askWhy(const Position& position, Candidate candidate, HintStyle style, const SearchControl& control)
{
    using enum Answer::Kind;
    const std::stop_token& stop = control.stop;
    if (findSolutions(position, 1, stop).none())
        return {NoSolution};
    if (!position.allows(candidate))
        return {position.grid().holds(candidate) ? Forced : RuledOut};
    if (!solvableWith(position, candidate, stop))
        return {RuledOut, findProof(position, {.against = candidate}, style, control)};
    Position denial = position;
    denial.remove(candidate);
    if (!findSolutions(denial, 1, stop).none())
        return {Possible};
    return {Forced, findHint(position, {candidate.cell, style}, control)};
}

} // namespace pasapas
