#pragma once

#include "core/logic/step.h"

#include <span>

namespace pasapas {

/// What the relations of one line make of its cells once some lose some digits, link by link, until something gives.
struct Carried {
    CellOptions options{};                  ///< What is left to them.
    std::vector<Cell> changed{};            ///< The others that lose any, in the order in which they first do.
    CellSet crowd{};                        ///< Cells in sight of each other that are left fewer digits than they are.
    std::optional<HousePremise> homeless{}; ///< A digit that is left no place in a house.
    const Relation* broken = nullptr;       ///< One that is left no way.

    bool fails() const { return !crowd.empty() || homeless || broken != nullptr; }
};

class Carrier {
public:
    /// What may give: only the cells and houses that are cited, or any.
    enum class Reach : std::uint8_t { Cited, Any };

    /// It goes by the relations among the premises. The position must outlive it.
    Carrier(const Position& position, std::span<const Premise> premises, Reach reach = Reach::Cited);

    /// Its empty cells.
    const CellSet& line() const { return line_; }
    Carried without(const CellSet& cells, DigitSet digits, const Classes& classes = {},
                    const CellSet& ignored = {}) const;
    /// If one of some removals were true: those of a cell of the line, or of a digit in cells that see the line.
    Carried denying(std::span<const Candidate> removals, const Classes& classes, const CellSet& ignored = {}) const;
    /// The same, leaving alone each cell that it can fail without.
    Carried plainlyDenying(std::span<const Candidate> removals, const Classes& classes) const;

private:
    void findCrowd(Carried& now, Cell cell, const Classes& classes) const;
    void findFailure(Carried& now, const CellSet& fresh, const Classes& classes) const;

    const Rules& rules_;
    std::vector<const Relation*> relations_;
    CellSet line_;
    CellSet company_; ///< The cells that may be in a crowd.
    CellOptions options_{};
    std::vector<std::pair<HousePremise, std::vector<Cell>>> held_; ///< The digits that a house has only on the line.
};

} // namespace pasapas
