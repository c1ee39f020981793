#include "core/logic/techniques/fish.h"

#include "core/logic/techniques/choose.h"

#include <map>

namespace pasapas {
namespace {

/// Rows or columns by their numbers, which run from 1 to 16 just as digits do.
using Lines = DigitSet;

/// One digit, with its rows as the base and its columns as the cover, or the other way round.
class Pond {
public:
    Pond(const Position& position, Digit digit, HouseKind base) : position_(position), digit_(digit), base_(base)
    {
        for (const House& house : position.rules().houses())
            if (house.kind == HouseKind::Row || house.kind == HouseKind::Column)
                (house.kind == base ? bases_ : covers_)[house.number - 1] = &house;
    }

    void findPlain(int size, StepSink& found) const
    {
        chooser(position_.places(digit_), 0).forEach(size, size, size, [&](Lines base, Lines cover) {
            const CellSet targets = placesIn(covers_, cover) - placesIn(bases_, base);
            if (cover.size() == size && !targets.empty() && !chooser(placesIn(bases_, base), 0).holdsSmallerPattern())
                found.add(fish(base, cover, targets));
        });
    }

    /// Were the target true, the base would be left with one cover line too few.
    void findFinned(int size, StepSink& found) const
    {
        std::map<std::pair<unsigned, unsigned>, CellSet> targets;
        for (const Cell target : position_.places(digit_)) {
            const CellSet left = position_.places(digit_) - position_.rules().peers(target);
            chooser(left, baseOf(target).value()).forEach(size, size, size - 1, [&](Lines base, Lines rest) {
                const Lines cover = rest | Lines{coverOf(target)};
                if (cover.size() == size && !placesIn(covers_, cover).contains(placesIn(bases_, base)))
                    targets[{base.bits(), cover.bits()}].insert(target);
            });
        }
        for (const auto& [lines, cells] : targets)
            found.add(fish(Lines::fromBits(lines.first), Lines::fromBits(lines.second), cells));
    }

private:
    using Houses = std::array<const House*, maxDigits>;

    Digit lineOf(Cell cell, bool row) const
    {
        return Digit((row ? position_.rules().rowOf(cell) : position_.rules().columnOf(cell)) + 1);
    }
    Digit baseOf(Cell cell) const { return lineOf(cell, base_ == HouseKind::Row); }
    Digit coverOf(Cell cell) const { return lineOf(cell, base_ != HouseKind::Row); }

    /// The base lines but one, each with the cover lines that those places are in.
    Chooser<Lines, Lines> chooser(const CellSet& places, int except) const
    {
        std::array<Lines, maxDigits> crossings{};
        for (const Cell cell : places)
            crossings[baseOf(cell).index()].insert(coverOf(cell));
        Chooser<Lines, Lines> lines;
        for (const Digit line : Lines::upTo(position_.rules().size()))
            if (line.value() != except && !crossings[line.index()].empty())
                lines.add({line}, crossings[line.index()]);
        return lines;
    }

    CellSet placesIn(const Houses& houses, Lines lines) const
    {
        CellSet cells;
        for (const Digit line : lines)
            cells |= position_.places(*houses[line.index()], digit_);
        return cells;
    }

    Step fish(Lines base, Lines cover, const CellSet& targets) const
    {
        Cover evidence{{}, placesIn(bases_, base) - placesIn(covers_, cover)};
        for (const Digit line : cover)
            evidence.houses.push_back(covers_[line.index()]->id);
        Step step{.evidence = std::move(evidence)};
        for (const Digit line : base)
            cite(step, HousePremise{bases_[line.index()]->id, digit_});
        addRemovals(step, position_, targets, {digit_});
        return step;
    }

    const Position& position_;
    Digit digit_;
    HouseKind base_;
    Houses bases_{};
    Houses covers_{};
};

void searchPonds(const Position& position, void (Pond::*search)(int, StepSink&) const, int size, StepSink& found)
{
    if (position.rules().houseOf(Cell(), HouseKind::Row) == nullptr)
        return;
    for (const Digit digit : position.rules().digits())
        for (const HouseKind base : {HouseKind::Row, HouseKind::Column})
            if (!found.satisfied() && position.places(digit).size() > 2 * size)
                (Pond(position, digit, base).*search)(size, found);
}

} // namespace

void findFish(const Position& position, int size, StepSink& found)
{
    searchPonds(position, &Pond::findPlain, size, found);
}

void findFinnedFish(const Position& position, int size, StepSink& found)
{
    searchPonds(position, &Pond::findFinned, size, found);
}

} // namespace pasapas
