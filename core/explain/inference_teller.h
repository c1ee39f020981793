#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

/// The short sentences that the lines of chains, nets and rectangles are made of.
class InferenceTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(InferenceTeller)

public:
    using StepTeller::StepTeller;

protected:
    /// "Row H has only H5 left for its 1." or "H2 has only the 4 left." With causes, it begins "With B1 = 8,".
    Text leaves(const Premise& premise, const Node& left, const std::vector<Text>& causes = {}) const;
    /// "Column 7 has no place left for its 8."
    Text leavesNothing(const Premise& premise) const;
    /// What a relation or a stated sum says.
    Text claimOf(const Premise& rule) const;
    /// "That rules out the 1 in H2, also in column 2." The cause is named if it is not the sentence before.
    Text rulesOut(const Node& cause, const Node& struck, bool named = false) const;
    /// "So the 1 is in F6 or G5", and what that rules out of some cells.
    Text inOneOf(const Node& holders, const CellSet& targets) const;
};

} // namespace pasapas
