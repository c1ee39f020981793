#include "core/logic/techniques/relations.h"

#include "core/logic/exclusion.h"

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

/// A step for each digit and choice of places. A list of sets shows several at once, which go a few at a time.
void addNeeds(const Rules& rules, const std::vector<Premise>& premises, const Ways& ways, Ranked& ranked)
{
    // Cells that see all of a set need not know where in it a digit is.
    const CellSet seeingAll = ways.sets().empty() ? CellSet() : rules.commonPeers(ways.open());
    std::map<std::pair<std::vector<Cell>, Digit>, std::vector<Candidate>> stories;
    for (const Candidate removed : ways.ruledOutAround()) {
        const CellSet places =
            seeingAll.contains(removed.cell) ? CellSet() : ways.holdersOf(removed.digit) & rules.peers(removed.cell);
        stories[{places.toList(), ways.sets().empty() || !places.empty() ? removed.digit : Digit()}].push_back(removed);
    }
    // A house sum has had much to say already.
    const int atOnce = !ways.sets().empty() && relationOf(rules, premises.front()).stated() ? 2 : 1;
    Step* step = nullptr;
    for (int told = 0; const auto& [story, removals] : stories) {
        if (told++ % atOnce == 0)
            step = &ranked.emplace(maxCells + ways.open().size(), Step{.premises = premises})->second;
        std::ranges::copy(removals, std::back_inserter(step->removals));
    }
}

/// Among cases, in a line with ends or in an equation, each cell has a reason of its own. A total has one for all.
int clausesAtOnce(const Relation& relation)
{
    return relation.total() ? maxCells
           : relation.balance() != nullptr || std::holds_alternative<Ends>(relation.form) ||
                   std::holds_alternative<OneOf>(relation.form)
               ? 1
               : 2;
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
                    if (!rules.relation(id).total() &&
                        rules.relation(id).area.without(cell).intersects(position.emptyCells()))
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

/// The premises by which each place of a digit rules out a candidate. There are none if the candidate itself would
/// place that digit, since two rules then refute it and the house plays no part.
std::vector<Premise> premisesAgainst(const Position& position, HousePremise premise, Candidate removed)
{
    const std::vector<Candidate> places = optionsOf(position, premise);
    Step step{.premises = {premise}};
    for (const Candidate place : places) {
        if (position.rules().clash(place, removed))
            continue;
        const Exclusion found = exclusionOf(position, place, removed).value();
        if (found.cause == removed && found.via && std::ranges::count(places, *found.via) > 0)
            return {};
        cite(step, RulePremise{found.relation});
    }
    return step.premises;
}

/// Removals make one step if they see the same cells, one of which has their digit. Any other has a story of its own.
void addPointing(const Position& position, HousePremise premise, const std::vector<Candidate>& removals, Ranked& ranked)
{
    std::map<std::tuple<std::vector<Premise>, Digit, std::vector<Cell>>, Step> steps;
    for (const Candidate removed : removals)
        if (const std::vector<Premise> cited = premisesAgainst(position, premise, removed); !cited.empty()) {
            const CellSet holders = holdersAgainst(position, premise, removed);
            const CellSet story = holders.empty() ? CellSet{removed.cell} : holders;
            steps.try_emplace({cited, removed.digit, story.toList()}, Step{.premises = cited})
                .first->second.removals.push_back(removed);
        }
    const int places = position.places(position.rules().house(premise.house), premise.digit).size();
    for (auto& [story, step] : steps) {
        const int cited = static_cast<int>(step.premises.size());
        ranked.emplace(places + (cited > 1 ? 2 * cited : 0), std::move(step));
    }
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

/// A relation with few empty cells.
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

Technique techniqueFor(const Relation& relation, bool outside)
{
    if (!relation.stated())
        return Technique::HouseSum;
    if (relation.total())
        return outside ? Technique::CageMustHold : Technique::CageCombination;
    return outside ? Technique::RuleMustHold : Technique::RuleLimit;
}

bool showsNeeds(const Relation& relation, const Ways& ways)
{
    return ways.open().size() >= 2 && (!ways.sets().empty() || (relation.stated() && !relation.total()));
}

void findRelationSteps(const Position& position, StepSink& found)
{
    const Rules& rules = position.rules();
    Ranked ranked;
    Ranked later;
    for (const Relation& relation :
         found.technique() == Technique::HouseSum ? rules.consequences() : rules.relations()) {
        const bool within = techniqueFor(relation, false) == found.technique();
        const bool outside = techniqueFor(relation, true) == found.technique();
        if ((!within && !outside) || !relation.area.intersects(position.emptyCells()) ||
            !isWorthWorkingOut(position, relation) || found.satisfied())
            continue;
        const Premise premise = RulePremise{relation.id};
        const Ways ways(position, premise);
        const auto* cases = std::get_if<OneOf>(&relation.form);
        if (within)
            addLimits(position, {premise}, ways, ways.open(), clausesAtOnce(relation),
                      cases != nullptr && cases->secondary ? later : ranked);
        if (outside && showsNeeds(relation, ways))
            addNeeds(rules, {premise}, ways, ranked);
    }
    addRanked(ranked, found);
    addRanked(later, found);
}

void findSumConflicts(const Position& position, StepSink& found)
{
    struct Listed {
        Premise premise;
        CellSet open;
        std::size_t sets;
        DigitSet needed;
    };
    // Both lists are told, and then what is left of the first.
    constexpr std::size_t mostTermsListed = 44;
    std::vector<Listed> sums;
    for (const auto* relations : {&position.rules().relations(), &position.rules().consequences()})
        for (const Relation& sum : *relations)
            if (sum.total() && isWorthWorkingOut(position, sum))
                if (const Ways ways(position, RulePremise{sum.id}); ways.open().size() >= 2 && !ways.sets().empty())
                    sums.push_back({RulePremise{sum.id}, ways.open(), ways.sets().size(), ways.needed()});
    Ranked ranked;
    for (const Listed& own : sums)
        for (const CellSet seen = position.rules().commonPeers(own.open); const Listed& other : sums) {
            // A digit that the other sum needs is a plainer step.
            if (2 * own.sets * own.open.size() + other.sets * other.open.size() > mostTermsListed ||
                !seen.contains(other.open) || other.needed.intersects(position.candidates(own.open)))
                continue;
            const std::vector both{own.premise, other.premise};
            if (const Ways ways(position, both); ways.sets().size() < own.sets) {
                addLimits(position, both, ways, own.open, maxCells, ranked);
                addNeeds(position.rules(), both, ways, ranked);
            }
        }
    addRanked(ranked, found);
    if (!found.satisfied())
        findRuleConflicts(position, found);
}

void findRulePointing(const Position& position, StepSink& found)
{
    constexpr int mostPlaces = 4;
    const Rules& rules = position.rules();
    if (rules.plan().constraints().empty())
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
    const std::vector<Subject> subjects = smallSubjects(position);
    Ranked ranked;
    for (const Subject& subject : subjects) {
        if (relationOf(position.rules(), subject.premise).total().has_value() != usesSums(found.technique()))
            continue;
        const Ways alone(position, subject.premise);
        for (const Premise& partner :
             found.satisfied() ? std::vector<Premise>() : partnersOf(position, subject, subjects)) {
            const std::vector both{subject.premise, partner};
            const Ways ways(position, both);
            CellSet narrowed;
            for (const Cell cell : subject.open)
                if (ways.usable(cell) != alone.usable(cell) && alone.usable(cell) == position.candidates(cell))
                    narrowed.insert(cell);
            // Each cell has a story of its own.
            for (const Cell cell : narrowed)
                addLimits(position, both, ways, {cell}, 1, ranked);
        }
    }
    addRanked(ranked, found);
}

} // namespace pasapas
