#include "core/logic/tutor/lemmas.h"

#include "core/board/budget.h"
#include "core/logic/cost.h"
#include "core/logic/techniques/singles.h"
#include "core/logic/trim.h"
#include "core/logic/verifier.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace pasapas {

Lemmas::Lemmas(const Position& start, const Goal& goal, std::vector<Technique> singles, int bound)
    : start_(start),
      goal_(goal),
      singles_(std::move(singles)),
      removers_(static_cast<std::size_t>(maxCells) * maxDigits, -1),
      placers_(removers_),
      bound_(bound)
{
}

int Lemmas::costOfRemoving(Candidate candidate) const
{
    return totalOf(removers_[slotOf(candidate)]);
}

int Lemmas::costOfReaching(const Position& now, const Premise& premise) const
{
    std::vector<int> support;
    for (const Candidate option : optionsOf(start_, premise))
        if (!now.allows(option) && !now.grid().holds(option))
            support.push_back(removers_[slotOf(option)]);
    return close(support);
}

bool Lemmas::couldImprove(Candidate concluded, bool places, int cost) const
{
    return cost < bound_ && cost < totalOf((places ? placers_ : removers_)[slotOf(concluded)]);
}

int Lemmas::close(std::vector<int>& support) const
{
    std::ranges::sort(support);
    support.erase(std::unique(support.begin(), support.end()), support.end());
    std::vector<int> all;
    for (const int lemma : support) {
        std::vector<int> more;
        std::ranges::set_union(all, lemmas_[lemma].support, std::back_inserter(more));
        all = std::move(more);
    }
    support = std::move(all);
    int cost = 0;
    for (const int lemma : support)
        cost += lemmas_[lemma].own;
    return cost;
}

void Lemmas::offer(const Position& now, Line line)
{
    const int own = readingCost(now, line);
    if (std::ranges::none_of(placementsOf(line), [&](Candidate c) { return couldImprove(c, true, own); }) &&
        std::ranges::none_of(removalsOf(line), [&](Candidate c) { return couldImprove(c, false, own); }))
        return;
    const Reliance reliance = relianceOf(start_, now, line);
    std::vector<int> support;
    support.reserve(reliance.gone.size() + reliance.placed.size());
    for (const Candidate gone : reliance.gone)
        support.push_back(removers_[slotOf(gone)]);
    for (const Candidate placed : reliance.placed)
        support.push_back(placers_[slotOf(placed)]);
    add(std::move(line), own, std::move(support));
}

void Lemmas::add(Line line, int own, std::vector<int> support)
{
    const int number = static_cast<int>(lemmas_.size());
    const int total = own + close(support);
    if (total >= bound_)
        return;
    support.push_back(number);
    Lemma lemma{std::move(line), own, total, std::move(support)};
    if (goal_.metBy(start_.rules(), lemma.line)) {
        consider(lemma);
        return;
    }
    bool useful = false;
    const auto claim = [&](int& holder) {
        if (holder != number && total < totalOf(holder)) {
            holder = number;
            useful = true;
        }
    };
    for (const Candidate placed : placementsOf(lemma.line)) {
        claim(placers_[slotOf(placed)]);
        for (const Candidate removed : ruledOutBy(start_, placed))
            claim(removers_[slotOf(removed)]);
    }
    for (const Candidate removed : removalsOf(lemma.line))
        claim(removers_[slotOf(removed)]);
    if (useful)
        lemmas_.push_back(std::move(lemma));
}

void Lemmas::consider(const Lemma& last)
{
    Proof proof;
    for (const int lemma : std::span(last.support).first(last.support.size() - 1))
        proof.push_back(lemmas_[lemma].line);
    proof.push_back(last.line);
    proof = trimmed(start_, std::move(proof));
    // Lemmas found apart can spoil each other's patterns when they are put together.
    if (const int cost = readingCost(start_, proof); cost < bound_ && proves(start_, proof, Rigour::Quick)) {
        best_ = std::move(proof);
        bound_ = cost;
    }
}

void Lemmas::drawSingles()
{
    const auto draw = [this](const Premise& premise) {
        std::vector<int> support;
        std::optional<Candidate> left;
        for (const Candidate option : optionsOf(start_, premise)) {
            if (const int remover = removers_[slotOf(option)]; remover >= 0)
                support.push_back(remover);
            else if (std::exchange(left, option))
                return;
        }
        if (auto single = left ? singleFrom(start_, premise, *left, singles_) : std::nullopt) {
            const int own = readingCost(start_, *single);
            add({std::move(*single)}, own, std::move(support));
        }
    };
    for (std::size_t known = std::numeric_limits<std::size_t>::max();
         std::exchange(known, lemmas_.size()) != lemmas_.size();) {
        Budget::count(start_.emptyCells().size() * start_.rules().size() * Budget::microsecond / 16);
        for (const House& house : start_.rules().houses())
            for (const Digit digit : start_.missing(house))
                draw(HousePremise{house.id, digit});
        for (const Cell cell : start_.emptyCells())
            draw(CellPremise{cell});
    }
}

int Lemmas::advance(Position& now, int atLeast) const
{
    // Whatever builds on a lemma takes one more step at least.
    const int dearest = bound_ - readingCost(Technique::Pointing, 1);
    std::vector<std::tuple<int, Candidate, bool>> waiting;
    for (const Cell cell : now.emptyCells())
        for (const Digit digit : now.candidates(cell))
            for (const bool places : {true, false})
                if (const int total = totalOf((places ? placers_ : removers_)[slotOf({cell, digit})]); total < dearest)
                    waiting.emplace_back(total, Candidate{cell, digit}, places);
    if (waiting.empty())
        return none;
    const int cheapest = std::get<int>(std::ranges::min(waiting));
    for (const auto& [total, candidate, places] : waiting) {
        if (total > std::max(atLeast, cheapest + cheapest / 4))
            continue;
        if (places)
            now.place(candidate);
        else
            now.remove(candidate);
    }
    return cheapest;
}

} // namespace pasapas
