#pragma once

#include "core/board/grid.h"
#include "core/explain/composer.h"

namespace pasapas {

/// The words of the kinds of constraint, in the player's language.
class Kinds {
    Q_DECLARE_TR_FUNCTIONS(Kinds)

public:
    struct Rule {
        const ConstraintKind* kind = nullptr;
        Text text;
        bool usual = true;  ///< Its number is that of the kind's sample.
        bool drawn = false; ///< By the setter, and so not as in that sample.
        CellSet cells{};    ///< Of all that it is the rule of.
    };

    static QString translated(const char* english) { return tr(english); }
    static QString name(const ConstraintKind& kind) { return translated(kind.name); }
    static bool hasUsualNumber(const Constraint& constraint, const Plan& plan);

    /// The rule of its kind, with its own number where that matters.
    static Text rule(const Constraint& constraint, const Plan& plan);
    static Text rule(const ConstraintKind& kind, int size);
    /// Each different one that a plan has.
    static std::vector<Rule> rulesOf(const Plan& plan);
    /// What a relation says of its cells.
    static Text claim(const Rules& rules, const Relation& relation, const Composer& composer);
    /// Names the first constraint that a grid breaks, and says its rule. Empty if there is none.
    static Text breach(const Rules& rules, const Grid& grid, Notation notation);
    /// That a puzzle has rules that were not read: by name or, if the plan names none, perhaps in its annex.
    static QString unread(const Plan& plan);

private:
    /// "the 3", "the 5 twice".
    static std::vector<Text> listOf(const Holds& holds, const Composer& composer);
};

} // namespace pasapas
