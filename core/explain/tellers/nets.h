#pragma once

#include "core/explain/inference_teller.h"
#include "core/logic/proof.h"

namespace pasapas {

/// Suppositions and splits into cases, a line for each thing that follows.
class NetTeller : public InferenceTeller {
    Q_DECLARE_TR_FUNCTIONS(NetTeller)

public:
    using InferenceTeller::InferenceTeller;

    Explanation net() const;

private:
    /// A supposition or a case, as far as it has been told.
    struct Branch {
        /// A digit placed, or the removals of a line that places none.
        struct Cause {
            int line = 0;
            std::optional<Candidate> placed;
            std::vector<Candidate> removals{};
        };

        Trail trail;
        std::vector<Cause> causes;
        Highlights marks; ///< The digits placed so far, with their numbers.
    };

    Branch assume(Candidate assumed, const Highlights& gone) const;
    /// Adds a line for each step, and their nodes to the whole picture.
    void follow(const Proof& inside, Branch& branch, Explanation& told) const;
    /// A line about one cell or house. `left` is the option that it has left, if any.
    View lineOn(const Premise& premise, std::optional<Candidate> left, const Branch& branch, bool inFull,
                Highlights& whole) const;
    /// A line about a sum or a pattern, in its own teller's words.
    View lineOn(const Event& event, const Branch& branch) const;
    void tell(const Supposition& supposition, Explanation& told) const;
    void tell(const Cases& split, Explanation& told) const;
};

} // namespace pasapas
