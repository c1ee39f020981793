#include "core/search/general/filter.h"

#include "core/board/budget.h"
#include "core/board/narrowing.h"
#include "core/search/general/digit_sets.h"

// Sums, pairs and choices of sets are narrowed here, since most of a search goes on them. Any other form is left to
// the board's own narrow(), so a new one needs no change to the search.
namespace pasapas::general {
namespace {

/// Copies the options of some cells to be narrowed, and returns the digits that are placed in them.
template <typename Cells>
DigitSet gatherOptions(const Cells& cells, std::span<const DigitSet> options, Narrowed& out)
{
    DigitSet placed;
    int count = 0;
    for (const Cell cell : cells) {
        out.cells[count] = cell;
        const DigitSet own = out.options[count++] = options[cell.index()];
        placed |= own.only() ? own : DigitSet();
    }
    out.count = count;
    return placed;
}

bool narrowRelation(const Relation& relation, std::span<const DigitSet> options, Narrowed& out)
{
    if (const auto* pair = std::get_if<Pair>(&relation.form)) {
        gatherOptions(relation.cells, options, out);
        out.options[1] &= pair->partnersOf(0, out.options[0]);
        out.options[0] &= pair->partnersOf(1, out.options[1]);
        return true;
    }
    if (const auto* choice = std::get_if<SetChoice>(&relation.form)) {
        const DigitSet placed = gatherOptions(relation.cells, options, out);
        Budget::count(40 + std::ssize(choice->sets));
        out.needed = fitSets(choice->sets, std::span(out.options).first(out.count)) - placed;
        return true;
    }
    for (const Cell cell : relation.cells)
        out.scratch[cell.index()] = options[cell.index()];
    if (!narrow(relation, out.scratch))
        return false;
    const DigitSet placed = gatherOptions(relation.area, out.scratch, out);
    out.needed = neededBy(relation, out.scratch) - placed;
    return true;
}

} // namespace

std::vector<Filter> Filter::allOf(const Rules& rules)
{
    std::vector<Filter> filters;
    filters.reserve(rules.relations().size());
    for (const Relation& relation : rules.relations())
        if (const Balance* balance = relation.balance())
            filters.push_back({relation.area, FlatSum(rules, *balance)});
        else
            filters.push_back({relation.area, &relation});
    // A group as large as a house must hold every digit too.
    for (const Group& group : rules.groups())
        if (group.cells.size() == rules.digits().size())
            filters.push_back(ofSum(rules, group.cells, {}, rules.houseTotal()));
    return filters;
}

Filter Filter::ofSum(const Rules& rules, const CellSet& added, const CellSet& taken, int total)
{
    Balance balance{{{added.toList(), 1}, {taken.toList(), -1}}, total};
    rules.group(balance);
    return {added | taken, FlatSum(rules, balance)};
}

bool Filter::narrow(std::span<const DigitSet> options, Narrowed& out) const
{
    out.needed = {};
    const auto* sum = std::get_if<FlatSum>(&form);
    Budget::count(sum != nullptr ? 20 + 10 * std::ssize(sum->addends) : 20);
    return sum != nullptr ? sum->narrow(options, out) : narrowRelation(*std::get<const Relation*>(form), options, out);
}

} // namespace pasapas::general
