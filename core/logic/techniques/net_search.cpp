#include "core/logic/techniques/net_search.h"

#include "core/board/budget.h"
#include "core/logic/cost.h"
#include "core/logic/techniques/relations.h"
#include "core/logic/ways.h"

#include <algorithm>

namespace pasapas {

NetSearch::NetSearch(const Position& position, Reach reach)
    : position_(position), graph_(position), reach_(reach), weights_(graph_.premises.size(), netLineCost)
{
    for (int premise = 0; premise < firstRelation(); ++premise)
        if (graph_.counts[premise] <= 1)
            singles_.push_back(premise);
    if (reach == Reach::Everything && position.rules().hasArithmetic())
        indexRelations();
}

void NetSearch::indexRelations()
{
    relationsOfCell_.resize(position_.rules().cellCount());
    const int end = firstRelation() +
                    static_cast<int>(position_.rules().relations().size() + position_.rules().consequences().size());
    for (int premise = firstRelation(); premise < end; ++premise) {
        for (const Cell cell : cellsOf(position_.rules(), premiseAt(premise)) & position_.emptyCells()) {
            relationsOfCell_[cell.index()].push_back(static_cast<int>(weights_.size()));
            for (const Digit digit : position_.candidates(cell))
                relationOptions_.add(graph_.numberOf({cell, digit}));
        }
        relationOptions_.close();
        weights_.push_back(netLineCost);
    }
}

Premise NetSearch::premiseAt(int premise) const
{
    return premise < firstRelation() ? graph_.premises[premise] : RulePremise{relationAt(premise).id};
}

void NetSearch::surcharge(const std::function<int(const Premise&)>& extra)
{
    for (int premise = 0; premise < static_cast<int>(weights_.size()); ++premise)
        weights_[premise] += extra(premiseAt(premise));
}

std::optional<int> NetSearch::follow(std::optional<Candidate> supposed, int bound)
{
    Budget::count(Budget::microsecond);
    counts_ = graph_.counts;
    settledBy_.assign(graph_.candidates.size(), open);
    inferences_.clear();
    pending_.clear();
    deadEnd_ = {.cost = bound};
    touched_ = singles_;
    if (!relationsOfCell_.empty()) {
        now_ = position_;
        changed_.assign(weights_.size() - firstRelation(), !supposed);
        for (int premise = firstRelation(); !supposed && premise < static_cast<int>(weights_.size()); ++premise)
            touched_.push_back(premise);
    }
    if (supposed) {
        digit_ = supposed->digit;
        place({}, graph_.numberOf(*supposed));
    }
    // A relation makes an inference for each of its cells and digits at most.
    const std::size_t room = mostInferences - (now_ ? 2 * maxDigits : 0);
    for (weighTouched(); !pending_.empty() && inferences_.size() < room; weighTouched()) {
        const auto next = std::ranges::min_element(pending_, {}, &Pending::cost);
        const auto [cost, premise] = *next;
        if (cost + (now_ ? 0 : netLineCost) >= deadEnd_.cost)
            break;
        pending_.erase(next);
        if (premise >= firstRelation())
            followRelation(premise);
        else if (counts_[premise] == 1)
            place(inferenceFrom(premise),
                  *std::ranges::find(graph_.options[premise], open, [this](int option) { return settledBy_[option]; }));
    }
    return deadEnd_.premise >= 0 ? std::optional(deadEnd_.cost) : std::nullopt;
}

template <typename Visit>
void NetSearch::forEachCause(int premise, Visit visit) const
{
    for (const int option :
         premise < firstRelation() ? graph_.options[premise] : relationOptions_[premise - firstRelation()])
        if (settledBy_[option] != open)
            visit(settledBy_[option]);
}

NetSearch::Inference NetSearch::inferenceFrom(int premise) const
{
    Budget::count(100 + 2 * std::ssize(pending_));
    Inference inference{.premise = premise, .weight = weights_[premise]};
    if (premise >= firstRelation())
        inference.weight += arithmeticCost(relationAt(premise), *now_);
    int latest = open;
    forEachCause(premise, [&](int number) {
        const Inference& cause = inferences_[number];
        if (latest == open) {
            inference.cost = cause.cost;
        } else if (number != latest) {
            for (const Cell other : cause.proof - inference.proof)
                inference.cost += inferences_[other.index()].weight;
        }
        inference.proof |= cause.proof;
        latest = number;
    });
    inference.cost += inference.weight;
    return inference;
}

int NetSearch::record(Inference inference)
{
    const int number = static_cast<int>(inferences_.size());
    inference.proof.insert(Cell(number));
    inferences_.push_back(inference);
    return number;
}

void NetSearch::place(Inference inference, int candidate)
{
    inference.placed = candidate;
    const int number = record(inference);
    settledBy_[candidate] = static_cast<std::int16_t>(number);
    for (const int premise : graph_.meets[candidate])
        counts_[premise] = CandidateGraph::met;
    for (const int other : graph_.clashes[candidate])
        if (settledBy_[other] == open)
            strike(other, number);
    if (now_) {
        now_->place(graph_.candidates[candidate]);
        touchRelations(candidate);
    }
}

void NetSearch::strike(int candidate, int by)
{
    settledBy_[candidate] = static_cast<std::int16_t>(by);
    // Bytes may alias anything, so the compiler would fetch the vector's address anew for each.
    std::uint8_t* const counts = counts_.data();
    for (const int premise : graph_.meets[candidate])
        if (--counts[premise] <= 1)
            touched_.push_back(premise);
    if (now_) {
        now_->remove(graph_.candidates[candidate]);
        touchRelations(candidate);
    }
}

void NetSearch::touchRelations(int candidate)
{
    for (const int premise : relationsOfCell_[graph_.candidates[candidate].cell.index()])
        if (std::ranges::count(touched_, premise) == 0) {
            touched_.push_back(premise);
            changed_[premise - firstRelation()] = true;
        }
}

/// Queues the premises that have one option left and the relations that have changed, and notes a premise with none.
void NetSearch::weighTouched()
{
    for (const int premise : touched_) {
        if (premise >= firstRelation()) {
            if (!isWorthWorkingOut(*now_, relationAt(premise)))
                continue;
        } else if (const auto* held = std::get_if<HousePremise>(&graph_.premises[premise]);
                   counts_[premise] > 1 || (reach_ == Reach::OneDigit && (held == nullptr || held->digit != digit_)) ||
                   (reach_ == Reach::Pairs && counts_[premise] == 1 && graph_.counts[premise] > 2)) {
            continue;
        }
        const Inference inference = inferenceFrom(premise);
        if (premise < firstRelation() && counts_[premise] == 0 && inference.cost < deadEnd_.cost)
            deadEnd_ = inference;
        else
            pending_.push_back({inference.cost, premise});
    }
    touched_.clear();
}

void NetSearch::strikeAll(const Inference& inference, const std::vector<Candidate>& removals)
{
    const int number = removals.empty() ? 0 : record(inference);
    for (const Candidate removed : removals)
        strike(graph_.numberOf(removed), number);
}

void NetSearch::followRelation(int premise)
{
    if (!changed_[premise - firstRelation()])
        return;
    const Ways ways(*now_, premiseAt(premise));
    const Inference inference = inferenceFrom(premise);
    if (!ways.possible() && inference.cost < deadEnd_.cost)
        deadEnd_ = inference;
    if (ways.possible()) {
        std::vector<Candidate> around =
            showsNeeds(relationAt(premise), ways) ? ways.ruledOutAround() : std::vector<Candidate>();
        std::vector<Candidate> forced;
        for (const Cell cell : ways.open())
            if (ways.usable(cell).only() && !now_->candidates(cell).only() && std::ssize(forced) < maxDigits)
                forced.push_back({cell, ways.usable(cell).first()});
        for (const Candidate placed : forced)
            place(inference, graph_.numberOf(placed));
        Step narrowing;
        for (const Cell cell : ways.open())
            addRemovals(narrowing, *now_, {cell}, now_->candidates(cell) - ways.usable(cell));
        strikeAll(inference, narrowing.removals);
        std::erase_if(around, [this](Candidate removed) { return !now_->allows(removed); });
        if (ways.open().intersects(now_->emptyCells()))
            strikeAll(inference, around);
    }
    changed_[premise - firstRelation()] = false;
}

Step NetSearch::stepOf(int number) const
{
    const Inference& inference = inferences_[number];
    Step step{.premises = {premiseAt(inference.premise)}};
    if (inference.placed >= 0)
        step.placements = {graph_.candidates[inference.placed]};
    for (std::size_t candidate = 0; inference.placed < 0 && candidate < settledBy_.size(); ++candidate)
        if (settledBy_[candidate] == number)
            step.removals.push_back(graph_.candidates[candidate]);
    if (inference.premise < firstRelation()) {
        const bool ofCell = std::holds_alternative<CellPremise>(step.premises.front());
        step.technique = ofCell ? Technique::BasicFiller : Technique::DeepFiller;
    } else {
        const Relation& relation = relationAt(inference.premise);
        step.technique =
            techniqueFor(relation, !step.removals.empty() && !relation.area.contains(step.removals.front().cell));
    }
    return step;
}

Proof NetSearch::linesOf(const Inferences& proof) const
{
    Proof lines;
    lines.reserve(proof.size());
    for (const Cell number : proof)
        if (inferences_[number.index()].premise >= 0)
            lines.push_back({stepOf(number.index())});
    return lines;
}

std::pair<Proof, Premise> NetSearch::deadEnd() const
{
    return {linesOf(deadEnd_.proof), premiseAt(deadEnd_.premise)};
}

std::vector<Premise> NetSearch::premisesUsed() const
{
    std::vector<Premise> premises;
    premises.reserve(deadEnd_.proof.size() + 1);
    for (const Cell number : deadEnd_.proof)
        if (const int premise = inferences_[number.index()].premise; premise >= 0)
            premises.push_back(premiseAt(premise));
    premises.push_back(premiseAt(deadEnd_.premise));
    return premises;
}

std::vector<NetSearch::Consequence> NetSearch::consequences() const
{
    std::vector<Consequence> all;
    for (int candidate = 0; candidate < static_cast<int>(settledBy_.size()); ++candidate)
        if (settledBy_[candidate] != open) {
            const Inference& by = inferences_[settledBy_[candidate]];
            all.push_back({candidate, by.placed == candidate, by.cost});
        }
    return all;
}

std::vector<int> NetSearch::harmless() const
{
    std::vector<int> placed;
    if (pending_.empty() && deadEnd_.premise < 0)
        for (const Inference& inference : inferences_)
            if (inference.placed >= 0)
                placed.push_back(inference.placed);
    return placed;
}

int NetSearch::freedomAfter(Candidate supposed)
{
    return follow(supposed, unbounded) ? 0 : CandidateGraph::freedomOf(counts_);
}

Proof NetSearch::proofOf(int candidate) const
{
    return linesOf(inferences_[settledBy_[candidate]].proof);
}

} // namespace pasapas
