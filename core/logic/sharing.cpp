#include "core/logic/sharing.h"

#include "core/board/budget.h"
#include "core/board/sums.h"

#include <utility>

namespace pasapas {
namespace {

/// A matching of cells to digits.
struct Seating {
    std::array<DigitSet, maxDigits> wishes{}; ///< Of each cell.
    std::array<int, maxDigits> holders{};     ///< Of each digit, from 1.

    /// Finds a cell a digit, moving those that have one if it must.
    bool seat(int cell, DigitSet& untried)
    {
        while (wishes[cell].intersects(untried)) {
            const Digit digit = (wishes[cell] & untried).first();
            untried.erase(digit);
            if (int& holder = holders[digit.index()]; holder == 0 || seat(holder - 1, untried)) {
                holder = cell + 1;
                return true;
            }
        }
        return false;
    }
};

} // namespace

std::optional<OpenTotal> openTotalOf(const Position& position, const Relation& relation)
{
    const Balance* balance = relation.balance();
    if (balance == nullptr)
        return std::nullopt;
    OpenTotal open{{}, balance->total};
    int common = 0;
    for (const auto& [cells, weight] : balance->terms)
        for (const Cell cell : cells) {
            if (const auto digit = position.grid().at(cell))
                open.rest -= weight * digit->value();
            else if (const int before = std::exchange(common, weight); before != 0 && before != weight)
                return std::nullopt;
            else
                open.cells.insert(cell);
        }
    if (open.cells != (relation.area & position.emptyCells()) || (common != 0 && open.rest % common != 0))
        return std::nullopt;
    open.rest /= common != 0 ? common : 1;
    return open;
}

std::optional<std::vector<DigitSet>> setsToShare(const Position& position, const Relation& relation)
{
    const CellSet open = relation.area & position.emptyCells();
    const DigitSet room = position.candidates(open);
    std::vector<DigitSet> sets;
    if (const auto* choice = std::get_if<SetChoice>(&relation.form)) {
        DigitSet placed;
        for (const Cell cell : relation.area - open)
            placed.insert(position.grid()[cell]);
        for (const DigitSet digits : choice->sets)
            if (digits.contains(placed) && room.contains(digits - placed) && (digits - placed).size() == open.size())
                sets.push_back(digits - placed);
        return sets;
    }
    const auto total = openTotalOf(position, relation);
    if (!total || !position.rules().allSeeEachOther(open))
        return std::nullopt;
    for (const DigitSet digits : combinations(open.size(), total->rest, room))
        if (room.contains(digits))
            sets.push_back(digits);
    return sets;
}

DigitSet extremeOf(const Position& position, const CellSet& cells, bool most)
{
    // The sets that can be seated make a matroid, so the greedy choice is the best.
    const std::vector<Cell> seats = cells.toList();
    Seating seating; // With the parts changed: each digit wishes for some cells.
    DigitSet taken;
    for (int step = 0; step < maxDigits; ++step) {
        const Digit digit(most ? maxDigits - step : step + 1);
        for (int seat = 1; seat <= std::ssize(seats); ++seat)
            if (position.options(seats[seat - 1]).contains(digit))
                seating.wishes[digit.index()].insert(Digit(seat));
        if (DigitSet untried = DigitSet::upTo(cells.size()); seating.seat(digit.index(), untried))
            taken.insert(digit);
    }
    return taken.size() == cells.size() ? taken : DigitSet();
}

bool canShare(const Position& position, const CellSet& cells, DigitSet digits, CellOptions& usable)
{
    assert(cells.size() == digits.size());
    Budget::count(30 * digits.size());
    Seating seating;
    int count = 0;
    for (const Cell cell : cells) {
        seating.wishes[count] = position.candidates(cell) & digits;
        if (DigitSet untried = digits; !seating.seat(count++, untried))
            return false;
    }
    // A cell can have another's digit just if they lie on a ring of cells, each able to take the digit of the next.
    std::array<unsigned, maxDigits> reaches{};
    for (int index = 0; index < count; ++index)
        for (const Digit digit : seating.wishes[index])
            reaches[index] |= 1U << (seating.holders[digit.index()] - 1);
    for (int through = 0; through < count; ++through)
        for (int index = 0; index < count; ++index)
            reaches[index] |= (reaches[index] >> through & 1U) * reaches[through];
    for (int index = 0; const Cell cell : cells) {
        for (const Digit digit : seating.wishes[index] - usable[cell.index()])
            if ((reaches[seating.holders[digit.index()] - 1] >> index & 1U) != 0)
                usable[cell.index()].insert(digit);
        ++index;
    }
    return true;
}

std::vector<Candidate> extremeFilling(const Position& position, const CellSet& cells, bool most)
{
    std::vector<Candidate> filling;
    DigitSet digits = extremeOf(position, cells, most);
    if (digits.empty())
        return {};
    CellSet left = cells & position.emptyCells();
    for (const Cell cell : cells - left)
        digits.erase(filling.emplace_back(Candidate{cell, position.grid()[cell]}).digit);
    for (const Cell cell : CellSet(left)) {
        CellOptions usable{};
        canShare(position, left, digits, usable);
        filling.push_back({cell, usable[cell.index()].first()});
        digits.erase(filling.back().digit);
        left.erase(cell);
    }
    return filling;
}

} // namespace pasapas
