#include "core/logic/carrying.h"

#include "core/board/budget.h"
#include "core/board/narrowing.h"

#include <ranges>
#include <utility>

namespace pasapas {

namespace {

/// The class that has all those digits. With no classes they stand for themselves, and if none has, for any digit.
DigitSet classOf(DigitSet digits, const Classes& classes)
{
    for (const DigitSet set : classes.sets)
        if (set.contains(digits))
            return set;
    return classes.sets.empty() ? digits : DigitSet::upTo(maxDigits);
}

} // namespace

Carrier::Carrier(const Position& position, std::span<const Premise> premises, Reach reach) : rules_(position.rules())
{
    for (const Premise& premise : premises)
        if (!isChoice(premise))
            line_ |= relations_.emplace_back(&relationOf(rules_, premise))->area;
    for (const Cell cell : rules_.cells())
        options_[cell.index()] = position.options(cell);
    line_ &= position.emptyCells();
    company_ = reach == Reach::Any ? position.emptyCells() : line_;
    for (const Premise& premise : premises)
        if (const auto* filled = std::get_if<CellPremise>(&premise))
            company_.insert(filled->cell);
    Budget::count(Budget::microsecond);
    for (const House& house : rules_.houses())
        for (const Digit digit : house.cells.intersects(line_) ? position.missing(house) : DigitSet())
            if (const CellSet places = position.places(house, digit);
                line_.contains(places) &&
                (reach == Reach::Any || std::ranges::count(premises, Premise(HousePremise{house.id, digit})) > 0))
                held_.push_back({{house.id, digit}, places.toList()});
}

Carried Carrier::denying(std::span<const Candidate> removals, const Classes& classes, const CellSet& ignored) const
{
    CellSet targets;
    DigitSet digits;
    for (const auto [cell, digit] : removals) {
        targets.insert(cell);
        digits.insert(digit);
    }
    assert(line_.intersects(targets) ? targets.size() == 1 : digits.size() == 1);
    return line_.intersects(targets) ? without(targets, rules_.digits() - digits, classes, ignored)
                                     : without(rules_.commonPeers(targets), digits, classes, ignored);
}

Carried Carrier::plainlyDenying(std::span<const Candidate> removals, const Classes& classes) const
{
    Carried plainest = denying(removals, classes);
    CellSet ignored;
    for (const std::vector<Cell> changed = plainest.changed; const Cell cell : changed | std::views::reverse)
        if (Carried fewer = denying(removals, classes, ignored | CellSet{cell});
            fewer.fails() && fewer.changed.size() <= plainest.changed.size() &&
            (fewer.broken == nullptr || plainest.broken != nullptr)) {
            plainest = std::move(fewer);
            ignored.insert(cell);
        }
    return plainest;
}

Carried Carrier::without(const CellSet& cells, DigitSet digits, const Classes& classes, const CellSet& ignored) const
{
    Carried now{options_};
    CellSet stale;
    CellSet named;
    const auto leave = [&](Cell cell, DigitSet left) {
        if (ignored.contains(cell) || std::exchange(now.options[cell.index()], left) == left)
            return;
        stale.insert(cell);
        if (!named.contains(cell))
            now.changed.push_back(cell);
        named.insert(cell);
    };
    for (const Cell cell : cells& line_)
        leave(cell, options_[cell.index()] - digits);
    now.changed.clear();
    CellOptions after = now.options;
    while (!stale.empty() && !now.fails()) {
        const CellSet fresh = std::exchange(stale, {});
        findFailure(now, fresh, classes);
        for (const Relation* relation : relations_) {
            if (now.fails() || !relation->area.intersects(fresh))
                continue;
            for (const Cell cell : relation->cells)
                after[cell.index()] = now.options[cell.index()];
            if (!narrow(*relation, after))
                now.broken = relation;
            for (const Cell cell : now.fails() ? CellSet() : relation->area)
                leave(cell, now.options[cell.index()] & classOf(after[cell.index()], classes));
        }
        // A digit that is certain leaves the cells in sight, once the links have said all that they can.
        for (const Cell cell : stale.empty() && !now.fails() && classes.sets.empty() ? named : CellSet())
            for (const Cell peer : now.options[cell.index()].only() ? line_& rules_.peers(cell) : CellSet())
                leave(peer, now.options[peer.index()] - now.options[cell.index()]);
    }
    return now;
}

void Carrier::findCrowd(Carried& now, Cell cell, const Classes& classes) const
{
    const DigitSet own = now.options[cell.index()];
    const auto keep = [&now](const CellSet& cells) {
        if (now.crowd.empty() || cells.size() < now.crowd.size())
            now.crowd = cells;
    };
    for (const Cell peer : own.only() ? company_& rules_.peers(cell) : CellSet())
        if (now.options[peer.index()] == own)
            keep({cell, peer});
    // A larger crowd is seen only by its class.
    constexpr int mostDigits = 4;
    if (classes.sets.empty() && own.size() > mostDigits)
        return;
    for (const HouseId id : rules_.housesOf(cell)) {
        std::array<Cell, maxDigits> mates{};
        std::size_t count = 0;
        for (const Cell mate : company_& rules_.house(id).cells)
            mates[count++] = mate;
        Budget::count(40 + 10 * static_cast<int>(count));
        for (const Cell mate : std::span(mates).first(count)) {
            const DigitSet digits = classes.sets.empty() ? own | now.options[mate.index()] : classOf(own, classes);
            if (classes.sets.empty() ? digits.size() > mostDigits : mate != cell)
                continue;
            CellSet cells;
            DigitSet room;
            for (const Cell other : std::span(mates).first(count))
                if (digits.contains(now.options[other.index()])) {
                    cells.insert(other);
                    room |= now.options[other.index()];
                }
            if (cells.size() > room.size())
                keep(cells);
        }
    }
}

void Carrier::findFailure(Carried& now, const CellSet& fresh, const Classes& classes) const
{
    for (const Cell cell : fresh) {
        if (now.options[cell.index()].empty()) {
            now.crowd = {cell};
            return;
        }
        findCrowd(now, cell, classes);
    }
    for (const auto& [premise, places] : held_)
        if (!now.fails() && std::ranges::none_of(places, [&, digit = premise.digit](Cell cell) {
                return now.options[cell.index()].contains(digit);
            }))
            now.homeless = premise;
}

} // namespace pasapas
