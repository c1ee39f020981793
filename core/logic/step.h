#pragma once

#include "core/board/position.h"
#include "core/logic/evidence.h"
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

/// These cells keep this relation: a part of a constraint, or a sum that follows from some.
struct RulePremise {
    RelationId relation{};

    friend auto operator<=>(RulePremise, RulePremise) = default;
};

using Premise = std::variant<CellPremise, HousePremise, RulePremise>;

/// Whether it is met by just one of its options, as a cell's or a house's is.
inline bool isChoice(const Premise& premise)
{
    return std::holds_alternative<CellPremise>(premise) || std::holds_alternative<HousePremise>(premise);
}
/// The cells of a relation that break its constraint, by that kind's plain definition, whichever of their candidates
/// they take. Each empty one must have some.
CellSet breachesOf(const Position& position, RulePremise premise);

CellSet cellsOf(const Rules& rules, const Premise& premise);
/// The premise must be a RulePremise.
inline const Relation& relationOf(const Rules& rules, const Premise& premise)
{
    return rules.relation(std::get<RulePremise>(premise).relation);
}
/// Whether the placed digits already satisfy the premise.
bool isMet(const Position& position, const Premise& premise);
/// The candidates that could still satisfy it; for a relation, all those of its cells.
std::vector<Candidate> optionsOf(const Position& position, const Premise& premise);

/// A small proof: from the premises, the candidates left and the rule that nothing repeats, the placements and
/// removals follow.
struct Step {
    Technique technique{};
    std::vector<Premise> premises{};
    std::vector<Candidate> placements{};
    std::vector<Candidate> removals{};
    Evidence evidence{};

    friend bool operator==(const Step&, const Step&) = default;
};

/// Adds the removal of those digits from those cells, where they are candidates.
void addRemovals(Step& step, const Position& position, const CellSet& cells, DigitSet digits);
std::vector<Premise> premisesOf(const std::vector<RelationId>& relations);
/// Adds a premise, unless the step has it.
void cite(Step& step, const Premise& premise);
void citeCells(Step& step, const CellSet& cells);

/// The candidates that placing one would remove.
std::vector<Candidate> ruledOutBy(const Position& position, Candidate placed);

/// Whether a pattern cites a cell with one candidate, or a digit with one place. That is a single, and is told as one.
bool hidesSingle(const Position& position, const Step& step);
/// The digits that a pattern decides, by leaving one of its own premises a single option.
std::vector<Candidate> decidedBy(const Position& position, const Step& step);
/// A pattern less those digits, which is what its evidence speaks of.
Step withoutDecided(Step step);

/// Drops the conclusions that a position has already. Returns whether any is left.
bool dropSettled(Step& step, const Position& position);
/// Makes a step's placements and removals.
void apply(const Step& step, Position& position);

} // namespace pasapas
