#pragma once

#include "core/board/cell.h"

#include <string_view>

namespace pasapas {

struct ConstraintKind;
struct Flaw;
struct Plan;
class Lowering;
class PartialGrid;
class Sketch;

/// One rule of a puzzle, as its setter states it: this thermometer, that cage, the knight's move.
struct Constraint {
    const ConstraintKind* kind = nullptr;
    std::vector<Cell> cells{}; ///< In the order that the kind's shape gives them.
    std::vector<int> numbers{};

    CellSet area() const { return CellSet::of(cells); }
    int number() const { return numbers.empty() ? 0 : numbers.front(); }

    friend bool operator==(const Constraint&, const Constraint&) = default;
};

/// A constraint's place in Plan::constraints().
enum class ConstraintId : std::uint16_t {};

/// How a constraint lies on the board.
enum class Layout : std::uint8_t {
    Board,       ///< It has no cells of its own.
    Cell,        ///< One.
    Edge,        ///< The two that it stands between.
    OrderedEdge, ///< The same, where it matters which is the first.
    Corner,      ///< The four that it stands between.
    Area,        ///< Any, each once, in reading order.
    Path,        ///< Two or more, in order. It may cross itself.
    Twins,       ///< Some cells, and then as many others.
    Side,        ///< The row or the column that a clue outside the grid faces, nearest first.
    Slant,       ///< The same for a diagonal.
};

/// A kind of constraint: all that the program knows of it. Each has a file in kinds/.
struct ConstraintKind {
    /// The numbers that one carries.
    struct Numbers {
        int most = 0; ///< How many. If any, it has at least one.
        int lowest = 1;
        int highest = 0;                  ///< 0 for the board's last digit.
        int (*usual)(int size) = nullptr; ///< What it is when none is written.
    };
    /// One of them within a sentence, in English. %1 is its first cell, and the part in brackets is coloured.
    struct Naming {
        const char* the = nullptr;
        const char* in = nullptr;
        const char* of = nullptr;
    };

    /// What the part of one that fog leaves in view says by itself.
    enum class Glimpse : std::uint8_t {
        Nothing,
        AnyPart,    ///< Any stretch of its line, or any of its cells, is one too.
        FromStart,  ///< So is a stretch that has its first cell.
        ArrowStart, ///< The stretch from its circle is an arrow in fog.
        WholeBoxes, ///< So is a stretch whose parts in each box are whole.
        NoRepeats,  ///< The part of its cage that is seen to hang together is a cage with no total.
        WholePatch, ///< Its rule depends on the others of its kind that it touches.
        NeedsBoard, ///< It rests on there being no other sign, anywhere.
    };

    std::string_view word;  ///< In a puzzle line.
    std::string_view key{}; ///< In f-puzzles, and in the premises of a step.
    Layout layout{};
    Numbers numbers{};
    Glimpse glimpse{};

    // In English, which is also the key to the translations.
    const char* name = nullptr;
    const char* rule = nullptr;
    const char* ruleWithNumber = nullptr; ///< For one whose number is not the usual one.
    /// For one whose rule speaks of how we draw it: the same of any drawing, and with any number.
    const char* ruleAnyLook = nullptr;
    std::string_view lesson{};
    Naming naming{}; ///< Needed if it has a total, or cells that must differ.

    /// Three rows of three cells, as a puzzle line. They keep a rule that is drawn, and break one that is not.
    std::string_view sample{};

    /// Whether one can be on that board, where its layout and its numbers leave that open.
    bool (*fits)(const Constraint&, const Plan&) = nullptr;
    /// For a kind that can say more than that one does not fit: what is wrong with those that a plan has.
    std::optional<Flaw> (*flaw)(const Plan&) = nullptr;
    /// Its plain definition: the cells that break it, however the rest are filled. Exact for a full grid.
    CellSet (*breaches)(const Constraint&, const PartialGrid&) = nullptr;
    /// The same rule, in the primitives that the search and the finders know.
    void (*lower)(const Constraint&, Lowering&) = nullptr;
    void (*draw)(const Constraint&, Sketch&) = nullptr;
};

} // namespace pasapas
