#include "core/board/rules.h"

#include "core/board/sums.h"

namespace pasapas {

bool operator==(const RulesPtr& a, const RulesPtr& b)
{
    return a.rules_ == b.rules_ || a->plan() == b->plan();
}

Rules::Rules(Plan plan)
    : plan_(std::move(plan)), digits_(DigitSet::upTo(plan_.digitCount())), housesOf_(cellCount()), peers_(cellCount())
{
    for (int index = 0; index < cellCount(); ++index)
        cells_.insert(Cell(index));
    if (const std::vector<int> boxOf = plan_.boxes(); !boxOf.empty()) {
        std::vector<CellSet> boxes(size());
        for (const Cell cell : cells_)
            boxes[boxOf[cell.index()]].insert(cell);
        for (int index = 0; index < size(); ++index)
            addHouse(HouseKind::Box, index + 1, boxes[index]);
    }
    if (plan_.magic)
        addHouse(HouseKind::Square, 1, cells_);
    addLines(HouseKind::Row, size());
    addLines(HouseKind::Column, size());
    addLines(HouseKind::Diagonal, plan_.diagonal || plan_.magic ? 2 : 0);
    for (const auto& [cells, total] : plan_.cages) {
        for (const Cell cell : cells)
            peers_[cell.index()] |= cells.without(cell);
        addSum({Sum::Kind::Cage, cells, total});
    }
    statedCount_ = sums_.size();
    for (Sum& sum : houseSums(*this))
        addSum(std::move(sum));
}

RulesPtr Rules::of(const Plan& plan)
{
    return plan == Plan() ? classic() : RulesPtr(std::make_shared<const Rules>(Rules(plan)));
}

const RulesPtr& Rules::classic()
{
    static const RulesPtr rules(std::make_shared<const Rules>(Rules(Plan())));
    return rules;
}

CellSet Rules::line(HouseKind kind, int number) const
{
    CellSet cells;
    for (int along = 0; along < size(); ++along)
        cells.insert(kind == HouseKind::Row      ? cellAt(number - 1, along)
                     : kind == HouseKind::Column ? cellAt(along, number - 1)
                                                 : cellAt(along, number == 1 ? along : size() - 1 - along));
    return cells;
}

CellSet Rules::beside(const CellSet& cells) const
{
    CellSet around;
    for (const Cell cell : cells)
        for (const auto& [down, across] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
            const int row = rowOf(cell) + down;
            const int column = columnOf(cell) + across;
            if (row >= 0 && row < size() && column >= 0 && column < size())
                around.insert(cellAt(row, column));
        }
    return around - cells;
}

void Rules::addLines(HouseKind kind, int count)
{
    for (int number = 1; number <= count; ++number) {
        if (plan_.magic)
            addSum({Sum::Kind::Line, line(kind, number), houseTotal() / size(), kind, number});
        else
            addHouse(kind, number, line(kind, number));
    }
}

void Rules::addSum(Sum sum)
{
    sum.id = static_cast<SumId>(sums_.size());
    for (const Cell cell : sum.cells)
        sum.distinct = sum.distinct && peers(cell).contains(sum.cells.without(cell));
    sums_.push_back(std::move(sum));
}

void Rules::addHouse(HouseKind kind, int number, const CellSet& cells)
{
    const auto id = static_cast<HouseId>(houses_.size());
    houses_.push_back({id, kind, number, cells});
    for (const Cell cell : cells) {
        housesOf_[cell.index()].push_back(id);
        peers_[cell.index()] |= cells.without(cell);
    }
}

const House* Rules::houseOf(Cell cell, HouseKind kind) const
{
    for (const HouseId id : housesOf(cell))
        if (house(id).kind == kind)
            return &house(id);
    return nullptr;
}

const House* Rules::houseHolding(const CellSet& cells) const
{
    if (!cells.empty())
        for (const HouseId id : housesOf(cells.first()))
            if (house(id).cells.contains(cells))
                return &house(id);
    return nullptr;
}

CellSet Rules::commonPeers(const CellSet& cells) const
{
    CellSet common = cells_;
    for (const Cell cell : cells)
        common &= peers(cell);
    return common;
}

std::string Rules::nameOf(const House& house)
{
    switch (house.kind) {
    case HouseKind::Box: return "box " + std::to_string(house.number);
    case HouseKind::Row: return std::string("row ") + static_cast<char>('A' + house.number - 1);
    case HouseKind::Column: return "column " + std::to_string(house.number);
    case HouseKind::Diagonal: return "diagonal " + std::to_string(house.number);
    case HouseKind::Square: return "square";
    }
    return {};
}

} // namespace pasapas
