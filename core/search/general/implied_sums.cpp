#include "core/search/general/implied_sums.h"

#include "core/board/budget.h"

// The cells of a block of houses have a known total. Take some cages from it, and what is left are its innies, less the
// outies of those cages. Three choices of cages are tried for each block, and the results that are short are kept.
// Those with both innies and outies are seldom of use to a person, but the hardest killers need them.
namespace pasapas::general {
namespace {

/// The cells that are added, less those that are taken, come to the total.
struct Difference {
    CellSet added;
    CellSet taken;
    int total = 0;

    CellSet area() const { return added | taken; }
    int size() const { return area().size(); }
};

/// Which sums to take from a block.
enum class Taking : std::uint8_t { Within, Touching, Shortening };

/// The sums that count each of their cells once.
std::vector<Difference> differencesAmong(std::span<const Filter> filters)
{
    std::vector<Difference> differences;
    for (const Filter& filter : filters)
        if (const auto* sum = std::get_if<FlatSum>(&filter.form)) {
            Difference difference{{}, {}, sum->total};
            for (const FlatSum::Addend& addend : sum->addends)
                if (std::abs(addend.weight) == 1)
                    (addend.weight > 0 ? difference.added : difference.taken).insert(addend.cell);
            if (difference.size() == std::ssize(sum->addends))
                differences.push_back(difference);
        }
    return differences;
}

/// Each house, runs of rows and of columns, and small clumps of other houses of one kind.
std::vector<CellSet> blocksOfHouses(const Rules& rules)
{
    constexpr int largestClump = 3;
    std::vector<CellSet> blocks;
    std::vector<const House*> firsts;
    for (const House& house : rules.houses()) {
        blocks.push_back(house.cells);
        firsts.push_back(&house);
    }
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const CellSet block = blocks[index];
        const House& first = *firsts[index];
        if (!first.isLine() && block.size() == largestClump * first.cells.size())
            continue;
        const CellSet around = rules.beside(block);
        for (const House& house : rules.houses())
            if (house.kind == first.kind && house.id > first.id && house.kind <= HouseKind::Column &&
                house.cells.intersects(around) && std::ranges::count(blocks, block | house.cells) == 0) {
                blocks.push_back(block | house.cells);
                firsts.push_back(&first);
            }
    }
    return blocks;
}

Difference leftOf(Difference rest, std::span<const Difference> sums, Taking taking)
{
    Budget::count(10 * std::ssize(sums));
    for (const Difference& sum : sums) {
        // No cell may come to count twice.
        if (!rest.added.intersects(sum.added) || rest.added.intersects(sum.taken) || rest.taken.intersects(sum.added))
            continue;
        const Difference less{(rest.added - sum.added) | (sum.taken - rest.taken),
                              (rest.taken - sum.taken) | (sum.added - rest.added), rest.total - sum.total};
        if (taking == Taking::Touching || (taking == Taking::Within ? less.taken.empty() : less.size() < rest.size()))
            rest = less;
    }
    return rest.added.empty() ? Difference{rest.taken, {}, -rest.total} : rest;
}

/// A longer one costs more than it finds. Most of a house says only what the cages in the rest of it do.
int longestUseful(const Rules& rules, const Difference& sum)
{
    if (!sum.taken.empty())
        return 6;
    return rules.houseHolding(sum.added) != nullptr ? 5 : 8;
}

} // namespace

std::vector<Filter> impliedSums(const Rules& rules, std::span<const Filter> stated)
{
    const std::vector<Difference> sums = differencesAmong(stated);
    if (sums.empty())
        return {};
    std::vector<Difference> found;
    for (const CellSet& block : blocksOfHouses(rules))
        for (const Taking taking : {Taking::Within, Taking::Touching, Taking::Shortening}) {
            const int total = block.size() / rules.digits().size() * rules.houseTotal();
            const Difference rest = leftOf({block, {}, total}, sums, taking);
            // One with no cells is kept if its total shows that the board has no solution.
            if (rest.size() <= longestUseful(rules, rest) && rest.added != block &&
                (rest.size() > 0 || rest.total != 0) && std::ranges::count(sums, rest.area(), &Difference::area) == 0 &&
                std::ranges::count(found, rest.area(), &Difference::area) == 0)
                found.push_back(rest);
        }
    std::ranges::stable_sort(found, {}, &Difference::size);
    std::vector<Filter> filters;
    filters.reserve(found.size());
    for (const auto& [added, taken, total] : found)
        filters.push_back(Filter::ofSum(rules, added, taken, total));
    return filters;
}

} // namespace pasapas::general
