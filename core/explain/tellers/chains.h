#pragma once

#include "core/explain/inference_teller.h"

namespace pasapas {

class ChainTeller : public InferenceTeller {
    Q_DECLARE_TR_FUNCTIONS(ChainTeller)

public:
    using InferenceTeller::InferenceTeller;

    Explanation chain() const;
    Explanation remotePair() const;
    /// XY-wings, XYZ-wings and death blossoms.
    Explanation blossom() const;
    Explanation medusa() const;

private:
    /// What a link comes to, once its start is ruled out.
    Text forces(const Link& link) const;
    /// The removals that follow from one of two nodes being true, of those that are left to tell, which lose them.
    Text eitherOf(const Node& one, const Node& other, std::vector<Candidate>& left) const;
    /// Those that are still left, which one end or both rule out through a rule.
    Text byRules(const Node& one, const Node& other, const std::vector<Candidate>& left) const;
    Text namesOfSets(const Chain& chain) const;
    /// Names and joins a candidate of one colour that rules another out.
    Text sighting(const Medusa& medusa, int colour, Candidate seen, Highlights& marks) const;
    Text ending(const Chain& chain, Highlights& marks) const;
    void draw(const Link& link, int line, Highlights& marks) const;
    /// What the board adds while one link is read.
    Highlights focusOn(const Link& link) const;
    static void join(const Node& from, const Node& to, bool forcing, Highlights& marks);
};

} // namespace pasapas
