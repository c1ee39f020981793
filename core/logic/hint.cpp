#include "core/logic/hint.h"

#include "core/logic/cost.h"
#include "core/logic/finder.h"
#include "core/logic/refutation.h"
#include "core/logic/trim.h"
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

/// Where no technique has a step: a candidate that no solution has, in a cell that all solutions agree on.
std::optional<Candidate> candidateToRefute(const Position& position, std::optional<Cell> aim,
                                           const std::stop_token& stop)
{
    const Solutions found = findSolutions(position, 1, stop);
    if (found.count == 0)
        return std::nullopt;
    const Grid& solution = found.first;
    std::vector<Cell> cells = aim ? std::vector{*aim} : position.emptyCells().toList();
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return position.candidates(cell).size(); });
    for (const Cell cell : cells) {
        Position denial = position;
        denial.remove({cell, solution[cell]});
        if (findSolutions(denial, 1, stop).none())
            return Candidate{cell, denial.candidates(cell).first()};
    }
    return std::nullopt;
}

/// Of the singles now open, the one that needs least of the lines so far.
Proof bestEnding(const Position& start, const Position& now, Proof proof, std::optional<Cell> aim)
{
    Proof best;
    for (const Technique technique : deductionsUpTo(Technique::DeepFiller))
        for (Step& single : findAll(now, technique)) {
            if (aim && single.placements.front().cell != *aim)
                continue;
            proof.push_back({std::move(single)});
            if (Proof hint = trimmed(start, proof, Keep::LastLine, Removals::All);
                best.empty() || readingCost(start, hint) < readingCost(start, best))
                best = std::move(hint);
            proof.pop_back();
        }
    return best;
}

} // namespace

Proof findHint(const Position& position, const HintRequest& request, const SearchControl& control)
{
    const auto aim = request.aim;
    const std::stop_token& stop = control.stop;
    if (position.full() || (aim && !position.emptyCells().contains(*aim)) || findSolutions(position, 1, stop).none())
        return {};
    Proof proof;
    for (Position now = position; !stop.stop_requested(); apply(proof.back(), now)) {
        if (Proof hint = bestEnding(position, now, proof, aim); !hint.empty())
            return hint;
        if (auto step = findFirst(now, allTechniques(), stop))
            proof.push_back(lineOf(std::move(*step)));
        else if (const auto wrong = candidateToRefute(now, aim, stop))
            proof.push_back(refute(now, *wrong, stop));
        else
            break;
        if (const auto placed = placementsOf(proof.back()); !placed.empty() && (!aim || placed.front().cell == *aim))
            return trimmed(position, proof, Keep::LastLine, Removals::All);
    }
    return {};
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
        return {RuledOut, {refute(position, candidate, stop)}};
    Position denial = position;
    denial.remove(candidate);
    if (!findSolutions(denial, 1, stop).none())
        return {Possible};
    return {Forced, findHint(position, {candidate.cell, style}, control)};
}

} // namespace pasapas
