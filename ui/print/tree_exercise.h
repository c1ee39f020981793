#pragma once

#include "core/logic/recording.h"
#include "core/setter/generator.h"
#include "ui/print/exercise_sheet.h"

#include <QCoreApplication>

#include <optional>

namespace pasapas {

/// Complete a search tree, by the basic filler and backtracking. The sheet gives the tree's shape and its cells.
class TreeExercise {
    Q_DECLARE_TR_FUNCTIONS(TreeExercise)

public:
    /// From where the basic filler is stuck. Nothing if it never is, or if the tree is too large for a page.
    static std::optional<AnsweredExercise> of(const Puzzle& puzzle, Notation notation);
    /// The puzzle as far as the fillers take it, in a disguise in which it teaches well, if it has one.
    static std::optional<Puzzle> suited(const Puzzle& puzzle, Random& random);
    /// For puzzles of which some can be suited.
    static PuzzleSpec spec(const Variant& board = {.size = 6});

private:
    static Method method() { return {{Technique::BasicFiller}}; }
    /// Whether it has guesses within guesses and several dead ends, and can still be done by hand in a class.
    static bool teachesWell(const Puzzle& puzzle);
    static std::vector<Text> algorithm();
    /// How each branch ends, for whoever marks it.
    static std::vector<Text> endings(const Recording& recording, const SearchTree& tree, Notation notation);
};

} // namespace pasapas
