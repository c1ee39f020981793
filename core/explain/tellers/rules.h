#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

class RuleReasons;
struct Exclusion;

/// Steps that rest on relations: what the rule says of these cells, then a person's reason, then what follows.
class RuleTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(RuleTeller)

public:
    using StepTeller::StepTeller;

    Explanation deduction() const;
    /// Why a relation cannot be met, and no more.
    static Explanation deadEndOf(const Premise& premise, const Trail& before, const Voice& voice);
    View whereToLook() const;
    View whatToTry() const;
    /// What a premise of any kind says, with its cells picked out.
    View statement(const Premise& premise, Role role = Role::Extra) const;

    /// Whether the step is about the sets of digits that two sums in sight of each other can have.
    bool setsClash() const;

private:
    /// Whether two relations say the same of their two cells, whichever comes first.
    static bool areAlike(const Relation& said, const Relation& next);
    /// Its statement, or a few words if the first premise has said the same of other cells.
    Text unlessSaid(const Premise& premise, const Text& stated) const;
    /// The opening, with the statement of those premises, their candidates, and what the step leans on.
    Explanation ruleOpening(std::span<const Premise> premises) const;
    /// What the first premise would force, and why the second would then fail. Empty if it is not that plain.
    Text byCarrying() const;
    Position toReasonOn() const;
    Explanation deadEnd() const;
    Explanation pointing() const;
    /// What two candidates would leave to the other cells of a sum, if that is a plain total.
    Text leftWith(const Relation& relation, Candidate one, Candidate other) const;
    View lineOnSight(Candidate place, Candidate removed) const;
    /// `said` is the relation that a line before has stated, and becomes this line's. A line that is `gathered` says
    /// only what is forced.
    View lineOn(const Exclusion& exclusion, Candidate place, bool gathered, const Relation*& said) const;
    /// Where the digits that it needs are, and what that rules out.
    Text needing(const RuleReasons& reasons, bool reasoned, Highlights& marks) const;
    /// What the empty cells of a total must make, once some are filled.
    Text restOf(const Relation& relation) const;
    CellSet openIn(const Premise& premise) const { return cellsOf(rules, premise) & position.emptyCells(); }
};

} // namespace pasapas
