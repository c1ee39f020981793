#pragma once

#include "core/board/cell.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pasapas {

/// Boxes, rows, columns and two diagonals on the largest board.
inline constexpr int maxHouses = 3 * maxDigits + 2;

enum class HouseKind : std::uint8_t { Box, Row, Column };

/// A house's place in Rules::houses().
enum class HouseId : std::uint8_t {};

/// Cells that hold every digit exactly once.
struct House {
    HouseId id{};
    HouseKind kind{};
    int number = 0; ///< From 1, among the houses of its kind.
    CellSet cells;

    int index() const { return static_cast<int>(id); }
    bool isLine() const { return kind != HouseKind::Box; }
};

/// A board as data: its size and its houses. Everything else asks the rules and assumes nothing.
class Rules {
public:
    /// A sudoku whose boxes have that many rows and columns.
    static std::shared_ptr<const Rules> sudoku(int boxRows, int boxColumns);
    static const std::shared_ptr<const Rules>& classic();

    int size() const { return size_; }
    int cellCount() const { return size_ * size_; }
    DigitSet digits() const { return DigitSet::upTo(size_); }
    const CellSet& cells() const { return cells_; }

    /// Rows and columns count from 0 here.
    Cell cellAt(int row, int column) const { return Cell(row * size_ + column); }
    int rowOf(Cell cell) const { return cell.index() / size_; }
    int columnOf(Cell cell) const { return cell.index() % size_; }

    /// Boxes, then rows, then columns: the order in which people find things easiest.
    const std::vector<House>& houses() const { return houses_; }
    const House& house(HouseId id) const { return houses_[static_cast<int>(id)]; }
    const std::vector<HouseId>& housesOf(Cell cell) const { return housesOf_[cell.index()]; }
    /// Null on a board without houses of that kind.
    const House* houseOf(Cell cell, HouseKind kind) const;
    /// The first house that holds all of the cells, or null.
    const House* houseHolding(const CellSet& cells) const;

    /// The other cells that cannot hold the same digit as this one.
    const CellSet& peers(Cell cell) const { return peers_[cell.index()]; }
    /// The cells that see every one of these.
    CellSet commonPeers(const CellSet& cells) const;
    /// Whether two candidates cannot both be true.
    bool clash(Candidate a, Candidate b) const
    {
        return a.cell == b.cell ? a.digit != b.digit : a.digit == b.digit && peers(a.cell).contains(b.cell);
    }

    /// The names that files and scripts use, in any language: "B9", "row B".
    std::string nameOf(Cell cell) const;
    static std::string nameOf(const House& house);
    /// Reads "B9" or "r2c9", in either case.
    std::optional<Cell> cellNamed(std::string_view name) const;

private:
    explicit Rules(int size);
    void addHouse(HouseKind kind, int number, const CellSet& cells);

    int size_;
    CellSet cells_;
    std::vector<House> houses_;
    std::vector<std::vector<HouseId>> housesOf_;
    std::vector<CellSet> peers_;
};

using RulesPtr = std::shared_ptr<const Rules>;

} // namespace pasapas
