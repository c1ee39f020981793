#pragma once

#include "core/explain/text.h"

namespace pasapas {

/// One term or sign of a set's name. A set of missing digits is a letter with an index, so that it is never taken for
/// the row of that letter.
struct SetTerm {
    QString symbol;
    Role role = Role::Plain;
    bool letter = false; ///< Set in the face of mathematics.
    QString index{};
};

/// One line of a step's picture: a set of digits between braces.
struct SetRow {
    Text label;                  ///< What it is, in words. It stands for the name where there is none.
    std::vector<SetTerm> name{}; ///< One set, or an expression in those above.
    Role role = Role::Strong;
    DigitSet digits{};
    DigitSet picked{}; ///< Those that the step is about.
    Role pickedRole = Role::Placed;
    DigitSet struck{};                     ///< Those that an earlier step ruled out.
    std::array<int, maxDigits> struckBy{}; ///< That step's number for each digit, or 0.
    bool result = false;                   ///< Stands under a rule, like a sum.
    bool open = false;                     ///< Still to be filled in: it has only the digits found so far.

    /// The cells that its label speaks of.
    CellSet cells() const;
    /// Empties it, for a pupil to fill in.
    void leaveOpen();
};

/// Sets of digits, one above the other, and perhaps some of them as overlapping circles.
struct Picture {
    struct Circle {
        std::size_t row = 0;
        SetTerm name;
    };

    /// The region of the circles that the last row stands for.
    enum class Focus : std::uint8_t {
        Intersection,
        Difference, ///< What the first circle has that the second lacks.
    };

    Picture() = default;
    Picture(std::vector<SetRow> plainRows) : rows(std::move(plainRows)) {}

    bool empty() const { return rows.empty(); }
    void clear() { *this = {}; }
    void push_back(SetRow row) { rows.push_back(std::move(row)); }
    /// A line for each set, in words, for a screen reader.
    QString plain() const;

    std::vector<SetRow> rows;
    std::vector<Circle> circles; ///< None, two or three.
    Focus focus = Focus::Intersection;
};

} // namespace pasapas
