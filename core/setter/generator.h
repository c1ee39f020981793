#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"
#include "core/logic/technique.h"
#include "core/setter/symmetry.h"

#include <stop_token>

namespace pasapas {

/// The puzzle wanted.
struct Order {
    Grade grade = Grade::Easy;
    Symmetry symmetry = Symmetry::None;
    RulesPtr rules = Rules::classic();
};

/// A full grid that depends on the seed alone, not on how the solver searches.
Grid randomSolution(const RulesPtr& rules, Random& random);

/// A puzzle with one solution. It tries until it has one; nothing if it is stopped first.
std::optional<Puzzle> generate(const Order& order, Random& random, const std::stop_token& stop = {});

} // namespace pasapas
