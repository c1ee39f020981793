#include "core/logic/cost.h"

#include "core/logic/catalogue.h"
#include "core/logic/ways.h"

#include <algorithm>
#include <set>
#include <utility>

namespace pasapas {

namespace {

int arithmeticOf(const Position& position, const Premise& premise)
{
    return isChoice(premise) ? 0 : arithmeticCost(relationOf(position.rules(), premise), position);
}

/// What a step about a sum adds if the reader has to try a digit.
int trialCost(const Position& position, const Step& step)
{
    constexpr int perCell = 16;
    const Ways ways(position, step.premises);
    const CellSet open = ways.open() & cellsOf(position.rules(), step.premises.front());
    const bool tried =
        std::ranges::any_of(step.removals, [&ways](Candidate removed) { return ways.needsTrial(removed); });
    return tried ? perCell * std::max(0, open.size() - 2) : 0;
}

/// About the words that its parts and its pieces take.
int tallyCost(const Position& position, const Step& step, const Tally& tally)
{
    constexpr int perRule = 13;
    constexpr int perLine = 9;
    const Rules& rules = position.rules();
    const bool added = tally.counted.empty();
    int cost = 2 * static_cast<int>(tally.whole.houses.size() + tally.whole.others.size()) + tally.counted.size();
    for (const auto& [sum, times] : tally.whole.parts)
        cost += rules.relation(sum).total() ? 2 : perRule;
    std::set<const void*> stated;
    bool loose = false;
    for (const auto& [cells, relations, least] : tally.pieces) {
        for (const RelationId id : relations) {
            const Constraint& clue = rules.plan().constraint(rules.relation(id).origin);
            cost += stated.insert(clue.kind->numbers.most > 0 && clue.kind->numbers.usual == nullptr
                                      ? static_cast<const void*>(&clue)
                                      : clue.kind)
                            .second
                        ? perRule
                        : 0;
        }
        if (least != 0 || !relations.empty())
            cost += (added ? 3 : 1) * cells.size() +
                    (!relations.empty() || cells.size() > 1 || !std::exchange(loose, true) ? perLine : 0);
    }
    CellSet losers;
    for (const Candidate removed : step.removals)
        losers.insert(removed.cell);
    // A clue that loses a candidate says what that would take.
    for (const auto& [cells, relations, least] : tally.pieces)
        if (tally.holders.empty() &&
            std::ranges::any_of(relations, [&](RelationId id) { return rules.relation(id).area.intersects(losers); }))
            cost += perRule + cells.size() + losers.size();
    return cost + losers.size() + perLine * std::min(losers.size(), 3);
}

/// Under an assumption a single is one more line of the net, whatever its name.
int costUnder(const Position& position, Candidate assumed, const Proof& inside, const Premise* deadEnd)
{
    Position now = supposing(position, assumed);
    int cost = 0;
    for (const Line& line : inside) {
        const auto* step = std::get_if<Step>(&line.argument);
        const bool plain = step != nullptr && step->premises.size() == 1 &&
                           (isSingle(step->technique) || usesConstraints(step->technique));
        cost += plain ? netLineCost + arithmeticOf(now, step->premises.front()) : readingCost(now, line);
        apply(line, now);
    }
    return deadEnd != nullptr ? cost + netLineCost + arithmeticOf(now, *deadEnd) : cost;
}

} // namespace

int readingCost(Technique technique, int premises)
{
    const auto [base, each] = rowOf(technique).cost;
    return base + each * premises;
}

const std::vector<Technique>& plainPatterns()
{
    static const std::vector<Technique> plain = [] {
        const int dearest = readingCost(Technique::ForcingNet, 2);
        std::vector<Technique> techniques = allTechniques();
        std::erase_if(techniques, [dearest](Technique technique) {
            const TechniqueRow& row = rowOf(technique);
            return row.family == Family::Net || isIdea(technique) ||
                   readingCost(technique, row.leastPremises) > dearest;
        });
        return techniques;
    }();
    return plain;
}

int arithmeticCost(const Relation& relation, const Position& position)
{
    // The ways to make a total multiply with its open cells, and a house sum is first added up cage by cage.
    constexpr int perCage = 2;
    constexpr int perHouse = 3;
    const int open = (relation.area & position.emptyCells()).size();
    return (relation.balance() != nullptr ? open * (open + 1) : 2 * open) +
           perCage * static_cast<int>(relation.basis.parts.size()) +
           perHouse * static_cast<int>(relation.basis.houses.size());
}

int readingCost(const Position& position, const Step& step)
{
    if (const auto* net = std::get_if<Net>(&step.evidence))
        return readingCost(position, *net->line);
    int cost = readingCost(step.technique, static_cast<int>(step.premises.size()));
    if (const auto* tally = std::get_if<Tally>(&step.evidence))
        return cost + tallyCost(position, step, *tally);
    if (const auto* unknown = std::get_if<Unknown>(&step.evidence))
        return cost + netLineCost * static_cast<int>(unknown->hops.size());
    // A closed chain is read twice, once each way round.
    if (const auto* chain = std::get_if<Chain>(&step.evidence); chain != nullptr && chain->loop)
        cost += cost / 2;
    for (const Premise& premise : step.premises)
        cost += arithmeticOf(position, premise);
    return usesSums(step.technique) ? cost + trialCost(position, step) : cost;
}

int readingCost(const Position& position, const Line& line)
{
    if (const auto* step = std::get_if<Step>(&line.argument))
        return readingCost(position, *step);
    if (const auto* supposition = std::get_if<Supposition>(&line.argument))
        return readingCost(Technique::ForcingNet, 0) +
               costUnder(position, supposition->supposed, supposition->inside, &supposition->deadEnd);
    int cost = readingCost(Technique::ForcingNet, 1);
    for (const auto& [option, inside] : std::get<Cases>(line.argument).cases)
        cost += caseCost + costUnder(position, option, inside, nullptr);
    return cost;
}

int readingCost(Position position, const Proof& proof)
{
    int cost = 0;
    for (const Line& line : proof) {
        cost += readingCost(position, line);
        apply(line, position);
    }
    return cost;
}

} // namespace pasapas
