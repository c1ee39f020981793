#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

class ChainTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(ChainTeller)

public:
    using StepTeller::StepTeller;

    Explanation chain() const;
    Explanation remotePair() const;
    /// XY-wings, XYZ-wings and death blossoms.
    Explanation blossom() const;

private:
    QString outline(const Chain& chain) const;
    /// Concludes from a digit that must be in one of some cells.
    Text inOneOf(const Node& node) const;
    Text ending(const Chain& chain) const;
    /// "If this is not so, then that is."
    Text forces(const Link& link) const;
    /// "That rules out the next."
    Text rulesOut(const Node& yes, const Node& no) const;
    void draw(const Link& link, std::size_t index, Highlights& marks) const;
    static void join(const Node& from, const Node& to, bool forcing, Highlights& marks);
};

} // namespace pasapas
