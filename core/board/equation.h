#pragma once

#include "core/board/relation.h"

namespace pasapas {

/// A Balance spread over the board, where it is easy to add one to another.
struct Equation {
    std::array<int, maxCells> weights{};
    CellSet cells; ///< Those with a weight.
    int total = 0;

    /// Adds so many times the fact that some cells make `sum`.
    void add(const CellSet& some, int times, int sum = 0);
    void add(const Balance& balance, int times);
    /// With a term for each weight, the heaviest first.
    Balance balance() const;

    friend bool operator==(const Equation&, const Equation&) = default;
};

} // namespace pasapas
