#include "core/board/cases.h"

#include "core/board/budget.h"
#include "core/board/narrowing.h"
#include "core/board/rules.h"
#include "core/board/sums.h"

#include <utility>

namespace pasapas {
namespace {

/// The digits that a total takes from a house are those that its other cells must do without.
bool narrowTotalInHouse(std::span<const Cell> house, const Relation& part, int total, CellOptions& options)
{
    std::array<Cell, maxDigits> room;
    const std::span<const Cell> others(room.begin(), std::ranges::copy_if(house, room.begin(), [&part](Cell cell) {
                                                         return !part.area.contains(cell);
                                                     }).out);
    const DigitSet all = DigitSet::upTo(static_cast<int>(house.size()));
    const DigitSet within = optionsAmong(part.cells, options);
    const DigitSet without = optionsAmong(others, options);
    DigitSet usable;
    DigitSet needed = all;
    const auto sets = combinations(static_cast<int>(part.cells.size()), total, within);
    Budget::count(60 + 5 * std::ssize(sets));
    for (const DigitSet digits : sets)
        if (within.contains(digits) && without.contains(all - digits) && eachCanTake(part.cells, digits, options) &&
            eachCanTake(others, all - digits, options)) {
            usable |= digits;
            needed &= digits;
        }
    return shareOut(part.cells, usable, needed, options) && shareOut(others, all - needed, all - usable, options);
}

bool withinReach(std::span<const Cell> cells, const OneOf::Case& one, const CellOptions& options)
{
    for (std::size_t place = 0; place < cells.size(); ++place)
        if (!one.reach[place].intersects(options[cells[place].index()]))
            return false;
    return true;
}

} // namespace

bool narrowParts(std::span<const Cell> cells, const OneOf& form, const OneOf::Case& one, CellOptions& options)
{
    const auto narrowBy = [&](const Relation& part) {
        const auto total = form.house ? part.total() : std::nullopt;
        return total ? narrowTotalInHouse(cells, part, *total, options) : narrow(part, options);
    };
    if (one.parts.empty())
        return !form.distinct || optionsAmong(cells, options).size() >= std::ssize(cells);
    // There and back, so that the first parts learn what the last have found.
    return std::ranges::all_of(one.parts, narrowBy) && std::all_of(one.parts.rbegin() + 1, one.parts.rend(), narrowBy);
}

bool narrowCases(std::span<const Cell> cells, const OneOf& form, CellOptions& options)
{
    // These two go by a cell's place in the relation. The options themselves are where each case is worked out.
    CellOptions before;
    CellOptions kept;
    for (std::size_t place = 0; place < cells.size(); ++place)
        before[place] = options[cells[place].index()];
    Budget::count(10 * std::ssize(form.cases));
    for (const OneOf::Case& one : form.cases) {
        DigitSet news;
        std::size_t place = 0;
        for (; place < cells.size() && one.reach[place].intersects(before[place]); ++place)
            news |= (one.reach[place] & before[place]) - kept[place];
        // A case that could keep nothing more need not be worked out.
        if (place < cells.size() || news.empty())
            continue;
        for (place = 0; place < cells.size(); ++place)
            options[cells[place].index()] = one.reach[place] & before[place];
        if (narrowParts(cells, form, one, options))
            for (place = 0; place < cells.size(); ++place)
                kept[place] |= options[cells[place].index()];
    }
    for (std::size_t place = 0; place < cells.size(); ++place)
        options[cells[place].index()] = kept[place];
    return !kept.front().empty();
}

DigitSet neededByCases(std::span<const Cell> cells, const OneOf& form, const CellOptions& options)
{
    // That a house needs a digit is no news.
    DigitSet needed = form.house ? DigitSet() : optionsAmong(cells, options);
    for (const OneOf::Case& one : form.cases) {
        if (needed.empty())
            break;
        if (!withinReach(cells, one, options))
            continue;
        DigitSet own;
        for (const Relation& part : one.parts)
            own |= neededBy(part, options);
        needed &= own;
    }
    return needed;
}

void finishCases(std::span<const Cell> cells, OneOf& form, const Rules& rules)
{
    const CellSet area = CellSet::of(cells);
    assert(area.size() == std::ssize(cells));
    form.distinct = rules.allSeeEachOther(area);
    form.house = form.distinct && area.size() == rules.digits().size();
    std::vector<OneOf::Case> stated = std::exchange(form.cases, {});
    CellOptions options;
    for (OneOf::Case& one : stated) {
        assert(one.masks.size() == cells.size());
        for (Relation& part : one.parts) {
            assert(area.contains(part.area));
            if (auto* balance = std::get_if<Balance>(&part.form))
                rules.group(*balance);
        }
        for (std::size_t place = 0; place < cells.size(); ++place)
            options[cells[place].index()] = one.masks[place];
        const bool possible = narrowParts(cells, form, one, options);
        one.reach.resize(cells.size());
        std::ranges::transform(cells, one.reach.begin(), [&options](Cell cell) { return options[cell.index()]; });
        (possible ? form.cases : form.hopeless).push_back(std::move(one));
    }
}

} // namespace pasapas
