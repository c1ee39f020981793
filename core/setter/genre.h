#pragma once

#include "core/board/grid.h"
#include "core/board/random.h"

namespace pasapas {

/// A modern variant that the generator can make.
struct Genre {
    static std::span<const Genre> all();
    static const Genre* withWord(std::string_view word);

    std::string_view word;
    const char* name; ///< In English, which is also the key to its translations.
    std::vector<const ConstraintKind*> uses;
    int shortest = 0; ///< These two are the cells of a line.
    int longest = 0;
    int percent = 0; ///< Of the cells, the pairs that allow one, or the rows and columns: those that get a constraint.

    /// Adds its rules of the whole board, which come before a solution is chosen.
    void prepare(Plan& plan) const;
    /// Adds constraints that the solution keeps, found by trial against their plain definitions.
    void draw(Plan& plan, const Grid& solution, Random& random) const;
};

} // namespace pasapas
