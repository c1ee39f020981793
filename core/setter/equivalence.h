#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"

namespace pasapas {

/// A change that keeps a plain sudoku the same puzzle. It transposes first, then moves lines, then renames digits.
struct Transformation {
    bool transposed = false;
    std::vector<int> rows; ///< For each row, from 0, the one that it comes from.
    std::vector<int> columns;
    std::vector<int> digits; ///< For each digit, from 0, the one that it becomes.

    static Transformation identity(const Rules& rules);
    static Transformation random(const Rules& rules, Random& random);
    /// A quarter turn clockwise. The boxes must be square.
    static Transformation turn(const Rules& rules);
    static Transformation mirror(const Rules& rules);

    Cell sourceOf(Cell cell) const;
    Puzzle appliedTo(const Puzzle& puzzle) const;
    Transformation inverse() const;
    Transformation then(const Transformation& next) const;

    friend bool operator==(const Transformation&, const Transformation&) = default;
};

/// Whether transformations keep its rules: an ordinary sudoku of any size, with nothing but givens.
bool canTransform(const Puzzle& puzzle);
bool canTranspose(const Rules& rules);
/// How many rows make a band, and how many columns a stack.
int bandHeight(const Rules& rules);
int stackWidth(const Rules& rules);

} // namespace pasapas
