#include "core/logic/techniques/relations.h"

#include "core/logic/exclusion.h"
#include "core/logic/ways.h"

#include <algorithm>
#include <map>

namespace pasapas {
namespace {

/// Steps by how soon a person would take them.
using Ranked = std::multimap<int, Step>;

void addRanked(Ranked& ranked, StepSink& found)
{
    for (auto& [rank, step] : ranked)
        found.add(std::move(step));
}

/// A digit that is decided is a step of its own. The rest go a few clauses at a time, where a clause is the cells that
/// keep or lose the same digits. Those that leave least are ranked first.
void addLimits(const Position& position, const std::vector<Premise>& premises, const Ways& ways, CellSet cells,
               int clausesAtOnce, Ranked& ranked)
{
    constexpr int perCandidate = 4;
    const auto lostBy = [&](Cell cell) { return position.candidates(cell) - ways.usable(cell); };
    cells = ways.possible() ? cells : CellSet();
    for (const Cell cell : cells) {
        if (lostBy(cell).empty() || ways.usable(cell).only())
            cells.erase(cell);
        if (const auto digit = ways.usable(cell).only(); digit && !lostBy(cell).empty())
            ranked.emplace(ways.open().size() - maxCells, Step{.premises = premises, .placements = {{cell, *digit}}});
    }
    while (!cells.empty()) {
        Step narrowing{.premises = premises};
        int fewest = maxDigits;
        for (int clause = 0; clause < clausesAtOnce && !cells.empty(); ++clause)
            for (const Cell first = cells.first(); const Cell cell : cells)
                if (ways.usable(cell) == ways.usable(first) || lostBy(cell) == lostBy(first)) {
                    addRemovals(narrowing, position, {cell}, lostBy(cell));
                    fewest = std::min(fewest, ways.usable(cell).size());
                    cells.erase(cell);
                }
        ranked.emplace(perCandidate * fewest + ways.open().size(), std::move(narrowing));
    }
}

/// A step for each digit.
void addNeeds(const std::vector<Premise>& premises, const Ways& ways, Ranked& ranked)
{
    std::map<Digit, Step> steps;
    for (const Candidate removed : ways.ruledOutAround())
        steps.try_emplace(removed.digit, Step{.premises = premises}).first->second.removals.push_back(removed);
    for (auto& [digit, step] : steps)
        ranked.emplace(maxCells + ways.open().size(), std::move(step));
}

/// For each candidate, and each digit, the cells that cannot then have that digit.
class Exclusions {
public:
    explicit Exclusions(const Position& position)
        : digits_(position.rules().digits().size()),
          cells_(static_cast<std::size_t>(position.rules().cellCount()) * digits_ * digits_)
    {
        const Rules& rules = position.rules();
        for (const Cell cell : position.emptyCells())
            for (const Digit digit : position.candidates(cell)) {
                const Candidate cause{cell, digit};
                of(cause, digit) |= rules.peers(cell);
                for (const Digit other : position.candidates(cell).without(digit))
                    of(cause, other).insert(cell);
                for (const RelationId id : rules.relationsOf(cell))
                    if (rules.relation(id).area.without(cell).intersects(position.emptyCells()))
                        forEachExclusion(position, rules.relation(id), cause, [this](const Exclusion& found) {
                            of(found.cause, found.struck.digit).insert(found.struck.cell);
                            of(found.struck, found.cause.digit).insert(found.cause.cell);
                        });
            }
    }

    CellSet& of(Candidate cause, Digit digit)
    {
        return cells_[(cause.cell.index() * digits_ + cause.digit.index()) * digits_ + digit.index()];
    }

private:
    int digits_;
    std::vector<CellSet> cells_;
};

/// Removals that cite the same relations make one step.
void addPointing(const Position& position, HousePremise premise, const std::vector<Candidate>& removals, Ranked& ranked)
{
    const std::vector<Candidate> places = optionsOf(position, premise);
    std::map<std::vector<Premise>, Step> steps;
    for (const Candidate removed : removals) {
        Step step{.premises = {premise}};
        for (const Candidate place : places)
            if (!position.rules().clash(place, removed))
                cite(step, RulePremise{exclusionOf(position, place, removed)->relation});
        const std::vector<Premise> cited = step.premises;
        // Through a relation, each removal has a story of its own.
        if (cited.size() > 1) {
            step.removals = {removed};
            ranked.emplace(static_cast<int>(places.size() + 2 * cited.size()), std::move(step));
        } else {
            steps.try_emplace(cited, std::move(step)).first->second.removals.push_back(removed);
        }
    }
    for (auto& [cited, step] : steps)
        ranked.emplace(static_cast<int>(places.size()), std::move(step));
}

/// With more, nobody would go through the ways.
constexpr int mostCandidatesTried = 24;

int candidatesIn(const Position& position, const CellSet& cells)
{
    int count = 0;
    for (const Cell cell : cells)
        count += position.candidates(cell).size();
    return count;
}

/// A relation or a sum with few empty cells.
struct Subject {
    Premise premise;
    CellSet open;
};

std::vector<Subject> smallSubjects(const Position& position)
{
    constexpr int mostOpen = 4;
    std::vector<Subject> subjects;
    const auto add = [&](const Premise& premise) {
        const CellSet open = cellsOf(position.rules(), premise) & position.emptyCells();
        if (open.size() >= 2 && open.size() <= mostOpen && candidatesIn(position, open) <= mostCandidatesTried)
            subjects.push_back({premise, open});
    };
    for (const Relation& relation : position.rules().relations())
        add(RulePremise{relation.id});
    for (const Sum& sum : position.rules().sums())
        if (sum.stated())
            add(SumPremise{sum.id});
    return subjects;
}

/// Whether some cells meet a subject at two points. At just one, each has already narrowed the other all that it can.
bool meetsTwice(const Position& position, const CellSet& own, const CellSet& others)
{
    int meetings = (own & others).size();
    for (const Cell cell : others - own)
        for (const Cell peer : (own - others) & position.rules().peers(cell))
            meetings += position.candidates(cell).intersects(position.candidates(peer)) ? 1 : 0;
    return meetings >= 2;
}

/// The premises that may cut down the ways of a subject.
std::vector<Premise> partnersOf(const Position& position, const Subject& subject, const std::vector<Subject>& all)
{
    constexpr int mostOpenTogether = 5;
    const Rules& rules = position.rules();
    std::vector<Premise> partners;
    for (const House& house : rules.houses())
        for (const Digit digit : (house.cells & subject.open).size() >= 2 ? position.missing(house) : DigitSet())
            if (const CellSet places = position.places(house, digit);
                places.size() >= 2 && subject.open.contains(places))
                partners.emplace_back(HousePremise{house.id, digit});
    const DigitSet digits = position.candidates(subject.open);
    for (const Cell cell : position.emptyCells() - subject.open)
        if (digits.contains(position.candidates(cell)) &&
            (subject.open & rules.peers(cell)).size() >= std::max(2, position.candidates(cell).size()))
            partners.emplace_back(CellPremise{cell});
    for (const Subject& other : all)
        if (other.premise != subject.premise && (other.open | subject.open).size() <= mostOpenTogether &&
            candidatesIn(position, other.open | subject.open) <= mostCandidatesTried &&
            meetsTwice(position, subject.open, other.open))
            partners.push_back(other.premise);
    return partners;
}

} // namespace

void findRuleLimits(const Position& position, StepSink& found)
{
    Ranked ranked;
    for (const Relation& relation : position.rules().relations())
        if (relation.area.intersects(position.emptyCells()) && !found.satisfied()) {
            const Premise premise = RulePremise{relation.id};
            const Ways ways(position, premise);
            // In these, each cell has a reason of its own.
            const bool apart =
                std::holds_alternative<Balance>(relation.form) || std::holds_alternative<Ends>(relation.form);
            addLimits(position, {premise}, ways, ways.open(), apart ? 1 : 2, ranked);
        }
    addRanked(ranked, found);
}

void findRuleNeeds(const Position& position, StepSink& found)
{
    Ranked ranked;
    for (const Relation& relation : position.rules().relations())
        if ((relation.area & position.emptyCells()).size() >= 2 && !found.satisfied()) {
            const Premise premise = RulePremise{relation.id};
            addNeeds({premise}, Ways(position, premise), ranked);
        }
    addRanked(ranked, found);
}

void findRulePointing(const Position& position, StepSink& found)
{
    constexpr int mostPlaces = 4;
    const Rules& rules = position.rules();
    if (!rules.isModern())
        return;
    Exclusions exclusions(position);
    Ranked ranked;
    for (const House& house : rules.houses())
        for (const Digit digit : position.missing(house)) {
            const CellSet places = position.places(house, digit);
            std::vector<Candidate> removals;
            for (const Digit other : places.size() >= 2 ? rules.digits() : DigitSet()) {
                CellSet cells = position.places(other);
                for (const Cell place : places)
                    cells &= places.size() <= mostPlaces ? exclusions.of({place, digit}, other)
                             : other == digit            ? rules.peers(place)
                                                         : CellSet();
                for (const Cell cell : cells)
                    removals.push_back({cell, other});
            }
            addPointing(position, {house.id, digit}, removals, ranked);
        }
    addRanked(ranked, found);
}

void findRuleConflicts(const Position& position, StepSink& found)
{
    if (!position.rules().isModern())
        return;
    const std::vector<Subject> subjects = smallSubjects(position);
    Ranked ranked;
    for (const Subject& subject : subjects) {
        const Ways alone(position, subject.premise);
        for (const Premise& partner :
             found.satisfied() ? std::vector<Premise>() : partnersOf(position, subject, subjects)) {
            const std::vector both{subject.premise, partner};
            const Ways ways(position, both);
            CellSet narrowed;
            for (const Cell cell : subject.open)
                if (ways.usable(cell) != alone.usable(cell) && alone.usable(cell) == position.candidates(cell))
                    narrowed.insert(cell);
            addLimits(position, both, ways, narrowed, 1, ranked);
        }
    }
    addRanked(ranked, found);
}

} // namespace pasapas
