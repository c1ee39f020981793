#pragma once

#include "core/board/position.h"
#include "core/logic/technique.h"

#include <variant>
#include <vector>

namespace pasapas {

/// This cell holds some digit.
struct CellPremise {
    Cell cell;

    friend auto operator<=>(CellPremise, CellPremise) = default;
};

/// This house holds this digit somewhere.
struct HousePremise {
    HouseId house{};
    Digit digit;

    friend auto operator<=>(HousePremise, HousePremise) = default;
};

using Premise = std::variant<CellPremise, HousePremise>;

/// Whether a placed digit already satisfies the premise.
bool isMet(const Position& position, const Premise& premise);
/// The candidates that could still satisfy it.
std::vector<Candidate> optionsOf(const Position& position, const Premise& premise);

/// A small proof: from the premises, the candidates left and the rule that nothing repeats, the placements and
/// removals follow.
struct Step {
    Technique technique{};
    std::vector<Premise> premises{};
    std::vector<Candidate> placements{};
    std::vector<Candidate> removals{};

    friend bool operator==(const Step&, const Step&) = default;
};

/// Makes a step's placements and removals. A backtrack needs more than this: see Trail.
void apply(const Step& step, Position& position);

} // namespace pasapas
