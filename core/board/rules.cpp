#include "core/board/rules.h"

#include "core/board/lowering.h"
#include "core/board/sketch.h"
#include "core/board/sums.h"

namespace pasapas {

bool operator==(const RulesPtr& a, const RulesPtr& b)
{
    return a.rules_ == b.rules_ || a->plan() == b->plan();
}

Rules::Rules(Plan plan)
    : plan_(std::move(plan)),
      digits_(DigitSet::upTo(plan_.digitCount())),
      cells_(plan_.cells()),
      cages_(plan_.cages()),
      decorations_(Sketch::of(plan_)),
      housesOf_(cellCount()),
      peers_(cellCount())
{
    if (const std::vector<int> boxOf = plan_.boxes(); !boxOf.empty()) {
        std::vector<CellSet> boxes(size());
        for (const Cell cell : cells_)
            boxes[boxOf[cell.index()]].insert(cell);
        for (int index = 0; index < size(); ++index)
            addHouse(HouseKind::Box, index + 1, boxes[index]);
    }
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column})
        for (int number = 1; number <= size() && digits_.size() == size(); ++number)
            addHouse(kind, number, line(kind, number));
    for (int index = 0; const Constraint& constraint : plan_.constraints()) {
        Lowering lowering(*this, static_cast<ConstraintId>(index++));
        constraint.kind->lower(constraint, lowering);
    }
    statedCount_ = sums_.size();
    finishSums();
    std::ranges::move(houseSums(*this), std::back_inserter(sums_));
    finishSums();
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

void Rules::finishSums()
{
    for (int index = 0; Sum & sum : sums_) {
        sum.id = static_cast<SumId>(index++);
        for (const Cell cell : sum.cells)
            sum.distinct = sum.distinct && peers(cell).contains(sum.cells.without(cell));
    }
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
