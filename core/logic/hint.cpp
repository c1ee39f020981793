#include "core/logic/hint.h"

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

/// Of the singles now open, the one that needs least of the steps so far.
std::vector<Step> bestEnding(const Position& start, const Position& now, std::vector<Step> steps,
                             std::optional<Cell> aim)
{
    const auto weight = [](const std::vector<Step>& hint) {
        std::size_t premises = 0;
        for (const Step& step : hint)
            premises += step.premises.size();
        return std::pair(hint.size(), premises);
    };
    std::vector<Step> best;
    for (const Technique technique : deductionsUpTo(Technique::DeepFiller))
        for (Step& single : findAll(now, technique)) {
            if (aim && single.placements.front().cell != *aim)
                continue;
            steps.push_back(std::move(single));
            if (auto hint = trimToLast(start, steps); best.empty() || weight(hint) < weight(best))
                best = std::move(hint);
            steps.pop_back();
        }
    return best;
}

} // namespace

std::vector<Step> findHint(const Position& position, std::optional<Cell> aim, const std::stop_token& stop)
{
    if (position.full() || (aim && !position.emptyCells().contains(*aim)) || findSolutions(position, 1, stop).none())
        return {};
    const std::vector<Technique> techniques = deductionsUpTo(Grade::Extreme);
    std::vector<Step> steps;
    for (Position now = position; !stop.stop_requested();) {
        if (auto hint = bestEnding(position, now, steps, aim); !hint.empty())
            return hint;
        if (auto step = findFirst(now, techniques, stop)) {
            apply(*step, now);
            steps.push_back(std::move(*step));
            if (!steps.back().placements.empty() && (!aim || steps.back().placements.front().cell == *aim))
                return trimToLast(position, steps);
        } else if (const auto wrong = candidateToRefute(now, aim, stop)) {
            std::ranges::move(refute(now, *wrong, stop), std::back_inserter(steps));
            now.remove(*wrong);
        } else {
            break;
        }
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

Answer askWhy(const Position& position, Candidate candidate, const std::stop_token& stop)
{
    using enum Answer::Kind;
    if (findSolutions(position, 1, stop).none())
        return {NoSolution};
    if (!position.allows(candidate))
        return {position.grid().holds(candidate) ? Forced : RuledOut};
    if (!solvableWith(position, candidate, stop))
        return {RuledOut, refute(position, candidate, stop)};
    Position denial = position;
    denial.remove(candidate);
    if (!findSolutions(denial, 1, stop).none())
        return {Possible};
    return {Forced, findHint(position, candidate.cell, stop)};
}

} // namespace pasapas
