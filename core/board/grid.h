#pragma once

#include "core/board/rules.h"

#include <string>
#include <string_view>

namespace pasapas {

/// Digits in cells, with no claim that they obey the rules.
class Grid {
public:
    Grid() = default;
    explicit Grid(const Rules& rules) : cellCount_(rules.cellCount()) {}

    /// Reads the form that line() writes, and nothing looser.
    static std::optional<Grid> fromLine(const Rules& rules, std::string_view line);
    /// The cells row by row, with a dot for a blank.
    std::string line() const;

    std::optional<Digit> at(Cell cell) const
    {
        const int value = values_[cell.index()];
        return value == 0 ? std::nullopt : std::optional(Digit(value));
    }
    /// The digit of a cell that is known to be filled.
    Digit operator[](Cell cell) const { return Digit(values_[cell.index()]); }
    /// 0 for a blank. These two spare a tight loop the branch.
    int valueAt(Cell cell) const { return values_[cell.index()]; }
    void setValue(Cell cell, int value) { values_[cell.index()] = static_cast<std::uint8_t>(value); }
    bool holds(Candidate candidate) const { return values_[candidate.cell.index()] == candidate.digit.value(); }
    CellSet filled() const;
    CellSet cellsWith(Digit digit) const;

    void set(Cell cell, std::optional<Digit> digit)
    {
        values_[cell.index()] = static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    int cellCount_ = 0;
    std::array<std::uint8_t, maxCells> values_{};
};

/// The filled cells of the first grid that do not hold the same in the second.
CellSet differences(const Grid& grid, const Grid& other);
/// The cells whose digit stands again in a cell that they see.
CellSet repeats(const Rules& rules, const Grid& grid);
/// The cells that break a constraint, however the rest are filled.
CellSet breachesOf(const Constraint& constraint, const Rules& rules, const Grid& grid);
/// The repeats, and the filled cells among the breaches of every constraint.
CellSet clashes(const Rules& rules, const Grid& grid);

} // namespace pasapas
