#include "core/logic/techniques/rectangles.h"

#include "core/logic/techniques/choose.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Four corners, none a given, that could all take one of two digits.
class Frame {
public:
    Frame(const Position& position, const CellSet& corners, DigitSet digits)
        : position_(position), rules_(position.rules()), corners_(corners), digits_(digits)
    {
        for (const Cell corner : corners)
            if (!digits.contains(position.candidates(corner)))
                roof_.insert(corner);
        extras_ = position.candidates(roof_) - digits;
    }

    /// Some corner must take a digit other than the two.
    void findByExtras(StepSink& found) const
    {
        if (roof_.size() == 1) {
            Step step = begin(Rectangle::Way::OneCorner);
            addRemovals(step, position_, roof_, digits_);
            found.add(std::move(step));
        } else if (extras_.size() == 1) {
            Step step = begin(Rectangle::Way::OneDigit);
            addRemovals(step, position_, rules_.commonPeers(roof_), extras_);
            found.add(std::move(step));
        }
    }

    void findByHouses(StepSink& found) const
    {
        if (roof_.size() != 2)
            return;
        for (const HouseId id : rules_.housesOf(roof_.first()))
            if (rules_.house(id).cells.contains(roof_)) {
                for (const Digit held : digits_)
                    findHeld({id}, held, roof_, digits_.without(held), found);
                constexpr int mostHelpers = 4;
                for (int helpers = 1; helpers <= mostHelpers; ++helpers)
                    findSubsets(rules_.house(id), helpers, found);
            }
        if (rules_.houseHolding(roof_) != nullptr)
            return;
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column})
            for (const Digit held : digits_)
                findHeld({lineOf(roof_.first(), kind), lineOf(roof_.without(roof_.first()).first(), kind)}, held, roof_,
                         {held}, found);
    }

    void findHidden(StepSink& found) const
    {
        for (const Cell floor : corners_ - roof_) {
            const CellSet opposite = corners_.without(floor) - rules_.peers(floor);
            for (const Cell cell : opposite)
                for (const Digit held : digits_)
                    findHeld({lineOf(cell, HouseKind::Row), lineOf(cell, HouseKind::Column)}, held, {cell},
                             digits_.without(held), found);
        }
    }

private:
    HouseId lineOf(Cell cell, HouseKind kind) const { return rules_.houseOf(cell, kind)->id; }

    Step begin(Rectangle::Way way) const
    {
        Step step{.evidence = Rectangle{corners_, digits_, way}};
        citeCells(step, corners_ & position_.emptyCells());
        return step;
    }

    /// The roof's extra digits act as one more cell of the house.
    void findSubsets(const House& house, int helpers, StepSink& found) const
    {
        cellChooser(position_, house.cells - corners_)
            .forEach(helpers, helpers, helpers + 1, [&](const CellSet& cells, DigitSet theirs) {
                const DigitSet subset = theirs | extras_;
                const CellSet others = house.cells - corners_ - cells;
                if (subset.size() != cells.size() + 1 || subset.intersects(digits_) ||
                    !position_.candidates(others).intersects(subset))
                    return;
                Step step = begin(Rectangle::Way::Subset);
                citeCells(step, cells);
                addRemovals(step, position_, housemates(rules_, roof_ | cells), subset);
                found.add(std::move(step));
            });
    }

    void findHeld(std::initializer_list<HouseId> houses, Digit held, const CellSet& targets, DigitSet removed,
                  StepSink& found) const
    {
        for (const HouseId id : houses)
            if (const CellSet places = position_.places(rules_.house(id), held);
                places.empty() || !corners_.contains(places))
                return;
        Step step = begin(Rectangle::Way::HeldDigit);
        for (const HouseId id : houses)
            cite(step, HousePremise{id, held});
        addRemovals(step, position_, targets, removed);
        found.add(std::move(step));
    }

    const Position& position_;
    const Rules& rules_;
    CellSet corners_;
    DigitSet digits_;
    CellSet roof_; ///< The corners with other candidates.
    DigitSet extras_;
};

bool sharesHousesInPairs(const Rules& rules, const CellSet& corners)
{
    for (const Cell corner : corners)
        for (const HouseId id : rules.housesOf(corner))
            if ((rules.house(id).cells & corners).size() != 2)
                return false;
    return true;
}

/// Calls `visit(corners)` for each swappable rectangle of usable cells that has `first` as a corner.
template <typename Visit>
void forEachRectangle(const Rules& rules, Cell first, const CellSet& usable, Visit visit)
{
    for (const Cell across : rules.houseOf(first, HouseKind::Row)->cells.without(first) & usable)
        for (const Cell down : rules.houseOf(first, HouseKind::Column)->cells.without(first) & usable) {
            const CellSet corners{first, across, down, rules.cellAt(rules.rowOf(down), rules.columnOf(across))};
            if (usable.contains(corners) && sharesHousesInPairs(rules, corners))
                visit(corners);
        }
}

template <typename Visit>
void forEachEmptyFrame(const Position& position, Visit visit)
{
    if (!position.uniqueGivens())
        return;
    const CellSet pairs = position.cellsWithCandidates(2);
    for (const Cell floor : pairs) {
        const DigitSet digits = position.candidates(floor);
        const CellSet& ones = position.places(digits.first());
        const CellSet& others = position.places(digits.last());
        forEachRectangle(position.rules(), floor, ones | others, [&](const CellSet& corners) {
            if ((corners & pairs & ones & others).first() == floor)
                visit(Frame(position, corners, digits));
        });
    }
}

/// Grows loops of cells that take two digits by turns, and that every house meets once for each or not at all.
class LoopSearch {
public:
    LoopSearch(const Position& position, Cell first, StepSink& found)
        : position_(position), rules_(position.rules()), digits_(position.candidates(first)), found_(found)
    {
        usable_ = position.places(digits_.first()) & position.places(digits_.last());
        floors_ = usable_ & position.cellsWithCandidates(2);
        for (const Cell floor : floors_)
            if (floor < first)
                usable_.erase(floor);
        grow({{{first}, {}}});
    }

private:
    void grow(const std::array<CellSet, 2>& sides) const
    {
        const CellSet cells = sides[0] | sides[1];
        if ((cells - floors_).size() > 2)
            return;
        for (const int side : {0, 1})
            for (const Cell cell : sides[side])
                for (const HouseId id : rules_.housesOf(cell))
                    if (!rules_.house(id).cells.intersects(sides[1 - side])) {
                        for (const Cell partner : (rules_.house(id).cells & usable_) - cells)
                            if (auto more = sides; !rules_.peers(partner).intersects(sides[1 - side])) {
                                more[1 - side].insert(partner);
                                grow(more);
                            }
                        return;
                    }
        if (cells.size() > 4) {
            const Frame frame(position_, cells, digits_);
            frame.findByExtras(found_);
            if (rules_.houseHolding(cells - floors_) != nullptr)
                frame.findByHouses(found_);
        }
    }

    const Position& position_;
    const Rules& rules_;
    DigitSet digits_;
    StepSink& found_;
    CellSet usable_;
    CellSet floors_;
};

} // namespace

void findUniqueLoops(const Position& position, StepSink& found)
{
    if (position.uniqueGivens())
        for (const Cell first : position.cellsWithCandidates(2))
            const LoopSearch search(position, first, found);
}

void findUniqueRectangles(const Position& position, StepSink& found)
{
    forEachEmptyFrame(position, [&](const Frame& frame) { frame.findByExtras(found); });
    forEachEmptyFrame(position, [&](const Frame& frame) { frame.findByHouses(found); });
}

void findHiddenRectangles(const Position& position, StepSink& found)
{
    forEachEmptyFrame(position, [&](const Frame& frame) { frame.findHidden(found); });
}

void findAvoidableRectangles(const Position& position, StepSink& found)
{
    const auto& givens = position.uniqueGivens();
    if (!givens)
        return;
    const CellSet usable = position.rules().cells() - *givens;
    const CellSet filled = usable - position.emptyCells();
    for (const Cell first : filled)
        forEachRectangle(position.rules(), first, usable, [&](const CellSet& corners) {
            DigitSet digits;
            for (const Cell corner : corners& filled)
                digits.insert(position.grid()[corner]);
            bool open = digits.size() == 2 && (corners & filled).first() == first;
            for (const Cell corner : corners - filled)
                open = open && position.candidates(corner).intersects(digits);
            if (open)
                Frame(position, corners, digits).findByExtras(found);
        });
}

void findBugPlusOne(const Position& position, StepSink& found)
{
    const auto odd = (position.emptyCells() - position.cellsWithCandidates(2)).only();
    if (!position.uniqueGivens() || !odd || position.candidates(*odd).size() != 3)
        return;
    for (const Digit extra : position.candidates(*odd)) {
        bool pairs = true;
        for (const House& house : position.rules().houses())
            for (const Digit digit : position.missing(house))
                pairs = pairs &&
                        position.places(house, digit).size() == (digit == extra && house.cells.contains(*odd) ? 3 : 2);
        if (pairs) {
            Step step{.placements = {{*odd, extra}}};
            citeCells(step, position.emptyCells());
            found.add(std::move(step));
        }
    }
}

} // namespace pasapas
