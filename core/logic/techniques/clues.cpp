#include "core/logic/techniques/clues.h"

#include <span>

namespace pasapas {
namespace {

/// Joins a clue to those that share an empty cell with it and pass the test.
template <typename Test>
void join(std::vector<Clue>& clues, Clue clue, Test goesWith)
{
    std::erase_if(clues, [&](const Clue& other) {
        if (!goesWith(other))
            return false;
        clue.relations.insert(clue.relations.end(), other.relations.begin(), other.relations.end());
        clue.open |= other.open;
        return true;
    });
    std::ranges::sort(clue.relations);
    clues.push_back(std::move(clue));
}

} // namespace

std::vector<Clue> cluesOf(const Position& position, const CellSet& within)
{
    const Rules& rules = position.rules();
    std::vector<Clue> clues;
    std::vector<Clue> lines;
    std::vector<Clue> runs;
    for (const Relation& relation : rules.relations()) {
        const Clue clue{{relation.id}, relation.area & position.emptyCells()};
        const int inside = (clue.open & within).size();
        const Layout layout = rules.plan().constraint(relation.origin).kind->layout;
        if (clue.open.size() < 2 || inside == 0)
            continue;
        if (inside >= 2)
            clues.push_back(clue);
        if (layout != Layout::Board)
            join(lines, clue, [&](const Clue& other) {
                return rules.relation(other.relations.front()).origin == relation.origin &&
                       (layout == Layout::Path || other.open.intersects(clue.open));
            });
        if (layout != Layout::Board && std::holds_alternative<Pair>(relation.form))
            join(runs, clue, [&](const Clue& other) { return other.open.intersects(clue.open); });
    }
    for (const auto* joined : {&lines, &runs})
        for (const Clue& clue : *joined)
            if ((clue.open & within).size() >= 2 && std::ranges::count(clues, clue.relations, &Clue::relations) == 0)
                clues.push_back(clue);
    return clues;
}

std::vector<Clue> cluesJoined(const Position& position, const CellSet& within)
{
    const Rules& rules = position.rules();
    const auto originOf = [&rules](RelationId id) { return rules.relation(id).origin; };
    std::vector<Clue> clues = cluesOf(position, within);
    const std::vector<Clue> all = clues;
    std::erase_if(clues, [&](const Clue& clue) {
        return originOf(clue.relations.front()) != originOf(clue.relations.back()) ||
               std::ranges::any_of(all, [&](const Clue& longer) {
                   return longer.relations.size() > clue.relations.size() &&
                          originOf(longer.relations.front()) == originOf(longer.relations.back()) &&
                          std::ranges::includes(longer.relations, clue.relations);
               });
    });
    std::vector<Clue> joined;
    for (std::size_t one = 0; one < clues.size(); ++one)
        for (const Clue& other : std::span(clues).subspan(one + 1))
            if (clues[one].open.intersects(other.open)) {
                Clue& both = joined.emplace_back(Clue{clues[one].relations, clues[one].open | other.open});
                both.relations.insert(both.relations.end(), other.relations.begin(), other.relations.end());
            }
    return joined;
}

} // namespace pasapas
