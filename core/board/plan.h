#pragma once

#include "core/board/cell.h"

#include <string>
#include <string_view>
#include <variant>

namespace pasapas {

/// Cells with different digits that add up to a total.
struct Cage {
    CellSet cells;
    int total = 0;

    friend bool operator==(const Cage&, const Cage&) = default;
};

/// What is wrong with a plan, or with the words that should give one.
struct Flaw {
    enum class Kind : std::uint8_t {
        UnknownWord,
        NoSuchBoard,   ///< The rules do not go with that size, or with each other.
        RegionsLength, ///< `number` cells have a region.
        RegionSize,    ///< Region `number` has those cells.
        CageText,
        CagesOverlap,  ///< In those cells.
        ImpossibleSum, ///< Those cells cannot add up to `number`.
    };

    Kind kind{};
    CellSet cells{};
    int number = 0;
    std::string text{}; ///< The part that could not be read.
};

/// A board as a setter describes it, which may be malformed. Rules are made from a sound one.
struct Plan {
    int size = 9;
    bool latin = false; ///< No boxes.
    bool diagonal = false;
    bool magic = false;
    std::vector<int> regions{}; ///< For a jigsaw, each cell's box, from 0.
    std::vector<Cage> cages{};

    /// Reads the words that follow the cells of a puzzle line, such as "rules=diagonal". It finds only the flaws of
    /// the text.
    static std::variant<Plan, Flaw> read(int size, std::string_view words);
    /// Those words, each after a space.
    std::string words() const;
    std::optional<Flaw> flaw() const;

    int digitCount() const { return magic ? size * size : size; }
    /// The least and the most that a cage of so many cells can add up to.
    std::pair<int, int> totalsOf(int cells) const
    {
        return {cells * (cells + 1) / 2, cells * (2 * size - cells + 1) / 2};
    }
    /// An ordinary sudoku, of whatever size.
    bool plain() const { return !latin && !diagonal && !magic && regions.empty() && cages.empty(); }
    /// The rows of an ordinary box; 0 for a size that has none.
    static int boxRowsOf(int size);
    /// Each cell's box; empty on a board without them.
    std::vector<int> boxes() const;

    /// The name that files and scripts use, in any language: "B9".
    std::string nameOf(Cell cell) const;
    /// Reads "B9" or "r2c9", in either case.
    std::optional<Cell> cellNamed(std::string_view name) const;

    friend bool operator==(const Plan&, const Plan&) = default;
};

} // namespace pasapas
