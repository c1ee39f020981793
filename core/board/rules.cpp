#include "core/board/rules.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace pasapas {

Rules::Rules(int size) : size_(size), housesOf_(cellCount()), peers_(cellCount())
{
    for (int index = 0; index < cellCount(); ++index)
        cells_.insert(Cell(index));
}

RulesPtr Rules::sudoku(int boxRows, int boxColumns)
{
    Rules rules(boxRows * boxColumns);
    const auto addHouses = [&rules](HouseKind kind, auto numberOf) {
        std::vector<CellSet> houses(rules.size());
        for (const Cell cell : rules.cells())
            houses[numberOf(rules.rowOf(cell), rules.columnOf(cell))].insert(cell);
        for (int index = 0; index < rules.size(); ++index)
            rules.addHouse(kind, index + 1, houses[index]);
    };
    addHouses(HouseKind::Box, [=](int row, int column) { return row / boxRows * boxRows + column / boxColumns; });
    addHouses(HouseKind::Row, [](int row, int /*column*/) { return row; });
    addHouses(HouseKind::Column, [](int /*row*/, int column) { return column; });
    return std::make_shared<const Rules>(std::move(rules));
}

const RulesPtr& Rules::classic()
{
    static const RulesPtr rules = sudoku(3, 3);
    return rules;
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

std::string Rules::nameOf(Cell cell) const
{
    return static_cast<char>('A' + rowOf(cell)) + std::to_string(columnOf(cell) + 1);
}

std::string Rules::nameOf(const House& house)
{
    switch (house.kind) {
    case HouseKind::Box: return "box " + std::to_string(house.number);
    case HouseKind::Row: return std::string("row ") + static_cast<char>('A' + house.number - 1);
    case HouseKind::Column: return "column " + std::to_string(house.number);
    }
    return {};
}

std::optional<Cell> Rules::cellNamed(std::string_view name) const
{
    std::string upper(name);
    std::ranges::transform(upper, upper.begin(), [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    const auto number = [](std::string_view digits) {
        int value = 0;
        return std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr == digits.data() + digits.size()
                   ? value
                   : 0;
    };
    if (upper.empty())
        return std::nullopt;
    const std::size_t split = upper[0] == 'R' ? upper.find('C') : std::string::npos;
    const int row = split == std::string::npos ? upper[0] - 'A' + 1 : number(upper.substr(1, split - 1));
    const int column = number(upper.substr(split == std::string::npos ? 1 : split + 1));
    if (std::min(row, column) < 1 || std::max(row, column) > size_)
        return std::nullopt;
    return cellAt(row - 1, column - 1);
}

} // namespace pasapas
