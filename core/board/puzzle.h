#pragma once

#include "core/board/position.h"

namespace pasapas {

/// What a setter hands to a player: the rules and the givens.
struct Puzzle {
    RulesPtr rules = Rules::classic();
    Grid givens{*rules};

    Position start() const { return {rules, givens}; }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace pasapas
