#pragma once

#include "core/board/annex.h"

#include <string>
#include <string_view>
#include <variant>

namespace pasapas {

enum class HouseKind : std::uint8_t {
    Box,
    Row,
    Column,
    Diagonal,
    Square, ///< A magic square is one house, whole.
    Region, ///< An extra one.
    Group,  ///< The cells that have the same place in their boxes.
};

/// What is wrong with a plan, or with the words that should give one.
struct Flaw {
    enum class Kind : std::uint8_t {
        UnknownWord,
        NoSuchBoard,   ///< The rules do not go with that size, or with each other.
        RegionsLength, ///< `number` cells have a region.
        RegionSize,    ///< Region `number` has those cells.
        CageText,
        ConstraintText, ///< That of any other kind.
        Misfit,         ///< One of that kind cannot be on those cells, or on this board.
        TooMany,
        CagesOverlap,  ///< In those cells.
        ImpossibleSum, ///< Those cells cannot add up to `number`.
    };

    Kind kind{};
    CellSet cells{};
    int number = 0;
    std::string text{}; ///< The part that could not be read.
    const ConstraintKind* about = nullptr;
};

/// A board as a setter describes it, which may be malformed. Rules are made from a sound one.
struct Plan {
    static constexpr int largestNumber = 9999;
    /// The most constraints, and the most cells that they may name between them.
    static constexpr int constraintLimit = 1000;
    static constexpr int cellLimit = 4000;

    Plan() = default;
    explicit Plan(int side, bool boxless = false) : size(side), latin(boxless) {}

    int size = 9;
    bool latin = false;       ///< No boxes.
    std::vector<int> regions; ///< For a jigsaw, each cell's box, from 0.

    std::vector<std::string> unread; ///< The names of rules that it has, and that we do not know.
    Annex annex;

    /// By kind, and then as they were added.
    const std::vector<Constraint>& constraints() const { return constraints_; }
    const Constraint& constraint(ConstraintId id) const { return constraints_[static_cast<int>(id)]; }
    bool has(const ConstraintKind& kind) const;
    /// Puts its cells in order and gives it its usual number. A rule of the whole board is added only once.
    /// Returns it as it stands in the plan.
    Constraint add(Constraint constraint);
    void add(const ConstraintKind& kind) { add({&kind}); }
    /// For those that the setter's drawings show.
    void addDrawn(const std::vector<Constraint>& constraints);
    template <typename Test>
    void removeIf(Test test)
    {
        std::erase_if(constraints_, test);
        std::erase_if(annex.drawn,
                      [this](const Constraint& one) { return std::ranges::count(constraints_, one) == 0; });
    }

    /// Reads the words that follow the cells of a puzzle line, such as "rules=diagonal". It finds only the flaws of
    /// the text.
    static std::variant<Plan, Flaw> read(int size, std::string_view words);
    /// Those words, each after a space.
    std::string words() const;
    std::optional<Flaw> flaw() const;

    bool isMagic() const;
    int digitCount() const { return annex.free ? annex.free->digits : isMagic() ? size * size : size; }
    int rows() const { return annex.free ? annex.free->rows : size; }
    int columns() const { return annex.free ? annex.free->columns : size; }
    /// The least and the most that a cage of so many cells can add up to.
    std::pair<int, int> totalsOf(int cells) const
    {
        return {cells * (cells + 1) / 2, cells * (2 * size - cells + 1) / 2};
    }
    /// An ordinary sudoku, of whatever size.
    bool plain() const { return !latin && regions.empty() && constraints_.empty() && unread.empty(); }
    /// The rows of an ordinary box; 0 for a size that has none.
    static int boxRowsOf(int size);
    /// Each cell's box; empty on a board without them.
    std::vector<int> boxes() const;

    CellSet cells() const;
    /// Rows and columns count from 0 here. Nothing off the board.
    std::optional<Cell> cellAt(int row, int column) const;
    int rowOf(Cell cell) const { return cell.index() / size; }
    int columnOf(Cell cell) const { return cell.index() % size; }
    /// A row, a column or a diagonal, counting from 1, whether or not it is a house.
    CellSet line(HouseKind kind, int number) const;
    /// Those cells, and all that touch them at a side or a corner.
    CellSet around(const CellSet& cells) const;
    /// The other cells that share a side with any of these.
    CellSet beside(const CellSet& cells) const;
    /// Some cells, and those of the others that are joined to them by their sides.
    CellSet patchOf(CellSet patch, const CellSet& others) const;
    bool hangsTogether(const CellSet& cells) const
    {
        return !cells.empty() && patchOf({cells.first()}, cells) == cells;
    }
    /// The cells from one on, by that step, to the edge.
    std::vector<Cell> ray(Cell from, int down, int across) const;

    /// The name that files and scripts use, in any language: "B9".
    std::string nameOf(Cell cell) const;
    /// Reads "B9" or "r2c9", in either case.
    std::optional<Cell> cellNamed(std::string_view name) const;

    friend bool operator==(const Plan&, const Plan&) = default;

private:
    std::vector<Constraint> constraints_;
};

} // namespace pasapas
