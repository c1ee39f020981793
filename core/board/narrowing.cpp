#include "core/board/narrowing.h"

#include "core/board/balancing.h"
#include "core/board/budget.h"
#include "core/board/cases.h"
#include "core/board/sums.h"

namespace pasapas {
namespace {

class Narrowing {
public:
    Narrowing(const Relation& relation, CellOptions& options) : cells_(relation.cells), options_(options) {}

    bool operator()(const Mask& mask) { return keep(cells_.front(), mask.allowed); }

    bool operator()(const Pair& pair)
    {
        return keep(cells_[1], pair.partnersOf(0, at(cells_[0]))) && keep(cells_[0], pair.partnersOf(1, at(cells_[1])));
    }

    bool operator()(const Rising& rising)
    {
        for (std::size_t index = 1; index < cells_.size(); ++index)
            if (!keep(cells_[index], DigitSet::between(at(cells_[index - 1]).first().value() + rising.gap, maxDigits)))
                return false;
        for (std::size_t index = cells_.size() - 1; index > 0; --index)
            if (!keep(cells_[index - 1], DigitSet::between(1, at(cells_[index]).last().value() - rising.gap)))
                return false;
        return true;
    }

    bool operator()(const Balance& balance) { return narrowBalance(balance, options_); }

    bool operator()(const SetChoice& form)
    {
        const DigitSet any = optionsAmong(cells_, options_);
        DigitSet usable;
        DigitSet needed = any;
        for (const DigitSet digits : form.sets)
            if (any.contains(digits) && eachCanTake(cells_, digits, options_)) {
                usable |= digits;
                needed &= digits;
            }
        return shareOut(cells_, usable, needed, options_);
    }

    bool operator()(const Holds& holds)
    {
        DigitSet counted;
        DigitSet wanted;
        int lacking = 0;
        for (const Digit digit : holds.digits) {
            if (counted.contains(digit))
                continue;
            counted.insert(digit);
            const auto times = std::ranges::count(holds.digits, digit);
            const auto placed = std::ranges::count_if(cells_, [&](Cell cell) { return at(cell).only() == digit; });
            const auto places = std::ranges::count_if(cells_, [&](Cell cell) { return at(cell).contains(digit); });
            if (places < times)
                return false;
            for (const Cell cell : places == times ? cells_ : std::span<const Cell>())
                if (at(cell).contains(digit))
                    keep(cell, {digit});
            if (placed < times && places > times) {
                wanted.insert(digit);
                lacking += static_cast<int>(times - placed);
            }
        }
        const auto takes = [&](Cell cell) { return !at(cell).only() && at(cell).intersects(wanted); };
        const auto free = std::ranges::count_if(cells_, takes);
        if (free < lacking)
            return false;
        if (free == lacking)
            for (const Cell cell : cells_)
                if (takes(cell))
                    keep(cell, wanted);
        return true;
    }

    bool operator()(const Ends& ends)
    {
        const std::span<const Cell> middle = cells_.subspan(1, cells_.size() - 2);
        std::array<DigitSet, 3> kept{};
        for (const Digit one : at(cells_.front()))
            for (const Digit other : at(cells_.back()))
                if (const DigitSet room = ends.middleFor(one, other);
                    std::abs(one.value() - other.value()) >= ends.gap && eachCanTake(middle, room, options_)) {
                    kept[0].insert(one);
                    kept[1] |= room;
                    kept[2].insert(other);
                }
        return keep(cells_.front(), kept[0]) && keep(cells_.back(), kept[2]) &&
               std::ranges::all_of(middle, [&](Cell cell) { return keep(cell, kept[1]); });
    }

    bool operator()(const OneOf& form) { return narrowCases(cells_, form, options_); }

private:
    DigitSet at(Cell cell) const { return options_[cell.index()]; }
    bool keep(Cell cell, DigitSet digits) { return !(options_[cell.index()] &= digits).empty(); }

    std::span<const Cell> cells_;
    CellOptions& options_;
};

} // namespace

DigitSet Ends::middleFor(Digit one, Digit other) const
{
    const int low = std::min(one, other).value();
    const int high = std::max(one, other).value();
    return between ? DigitSet::between(low + 1, high - 1) : DigitSet::upTo(maxDigits) - DigitSet::between(low, high);
}

bool narrow(const Relation& relation, CellOptions& options)
{
    Budget::count(20 + 15 * std::ssize(relation.cells));
    return std::visit(Narrowing(relation, options), relation.form);
}

DigitSet neededBy(const Relation& relation, const CellOptions& options)
{
    if (const auto* form = std::get_if<OneOf>(&relation.form))
        return neededByCases(relation.cells, *form, options);
    DigitSet needed;
    if (const auto* holds = std::get_if<Holds>(&relation.form))
        for (const Digit digit : holds->digits)
            needed.insert(digit);
    if (const auto* choice = std::get_if<SetChoice>(&relation.form)) {
        const DigitSet any = needed = optionsAmong(relation.cells, options);
        for (const DigitSet digits : choice->sets)
            if (any.contains(digits) && eachCanTake(relation.cells, digits, options))
                needed &= digits;
    }
    return needed;
}

} // namespace pasapas
