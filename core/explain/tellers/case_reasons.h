#pragma once

#include "core/explain/tellers/case_clauses.h"

namespace pasapas {

/// The reasons of a relation that is one of some cases. It can go through the cases that are left, or suppose what is
/// to be ruled out and go through those that remain. It tries both, and gives the easier to check.
///
/// Each answer is empty if the cases, taken one at a time, do not show it in few enough words.
class CaseReasons {
    Q_DECLARE_TR_FUNCTIONS(CaseReasons)

public:
    CaseReasons(const Rules& rules, const Relation& relation, const Composer& composer);

    /// Why no cell can have the digits in doubt there.
    Text forDoubts(const CellOptions& options, const CellOptions& doubts) const;
    /// Why one of those cells has the digit.
    Text forNeeding(const CellOptions& options, Digit digit, const CellSet& holders) const;
    Text forDeadEnd(const CellOptions& options) const;

private:
    using Case = OneOf::Case;
    using Cases = std::vector<const Case*>;

    struct Telling {
        Text text;
        int leaps = 0;      ///< The things that it leaves the reader to work out.
        int detour = 0;     ///< How many words a more direct telling is worth.
        bool opens = false; ///< It needs the kind's opening.
    };
    /// Why one case fails, or keeps the doubts out.
    struct Verdict {
        const Case* about;
        CaseClauses::Clause clause;
    };

    /// The options under the masks of a case, unless a glance shows that they cannot keep them.
    std::optional<CellOptions> masked(const Case& one, CellOptions options) const;
    /// Those that a glance does not rule out. The kind's opening stands for the hopeless, unless they are the point.
    Cases atAGlance(const CellOptions& options, const CellOptions* doubts, bool& opens) const;
    /// With `brief`, the cases that fail are left out of the list, and not refuted. With no doubts, all must fail.
    std::optional<Telling> through(const CellOptions& options, const CellOptions* doubts, bool brief) const;
    /// Nothing unless every case fails with those options, which the sentence supposes.
    std::optional<Telling> refuting(const Text& supposition, const CellOptions& options) const;
    std::optional<Telling> supposing(const CellOptions& options, const CellOptions& doubts) const;
    /// A sentence for each, but for those that have one reason, or miss in the same way as another and by more.
    Telling each(const std::vector<Verdict>& verdicts) const;
    Text easiest(std::initializer_list<std::optional<Telling>> tellings) const;
    bool isSettled(const Case& one, const CellOptions& options) const;
    /// "A1-A4" or "2×6" for each; "A1 and A4" for one alone.
    std::vector<Text> namesOf(const Cases& cases) const;
    /// One of the kind's own sentences.
    Text sayOf(const char* english, const Cases& cases, const Text& then = {}) const;

    const Rules& rules_;
    const Relation& relation_;
    const OneOf& form_;
    const Composer& composer_;
    CaseClauses clauses_{rules_, relation_, composer_};
};

} // namespace pasapas
