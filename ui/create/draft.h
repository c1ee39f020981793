#pragma once

#include "core/explain/explanation.h"
#include "core/formats/reading.h"
#include "core/setter/variant.h"

namespace pasapas {

/// A puzzle in the making, whose regions and cages may be malformed for the moment.
class Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)

public:
    explicit Draft(Sheet sheet = {}) : sheet_(std::move(sheet)), plan_(puzzle().rules->plan()) {}

    /// The givens, and what a player has written among them. While the plan has a flaw, the rules are those of a Latin
    /// square.
    const Sheet& sheet() const { return sheet_; }
    const Puzzle& puzzle() const { return sheet_.puzzle; }
    const Plan& plan() const { return plan_; }
    /// It came from a picture with more rules than were read, and none has been drawn since. Any verdict would be on
    /// another puzzle.
    bool lacksRules() const { return lacksRules_; }
    /// Why it can have no verdict yet, if it cannot.
    std::optional<Explanation> obstacle(Notation notation) const;
    Variant variant() const { return Variant::of(plan_); }
    /// In each cell, the number of the region that it has in a jigsaw, or would start with.
    Grid regionNumbers() const;
    std::string line() const { return puzzle().givens.line() + plan_.words(); }
    /// Empty if the line is not one of those.
    static Draft fromLine(std::string_view line);

    void setPuzzle(const Puzzle& puzzle);
    void setPlan(const Plan& plan);
    void setLacksRules(bool lacks) { lacksRules_ = lacks; }
    /// Keeps the givens, and the rules that it says nothing of and that still fit, if the board keeps its size and its
    /// digits.
    void setVariant(const Variant& variant);
    /// These two replace whatever the cells hold, printed or handwritten.
    void setGivens(const CellSet& cells, std::optional<Digit> digit);
    void setEntries(const CellSet& cells, std::optional<Digit> digit);
    void eraseNotes(Cell cell);
    void setCredits(const QString& title, const QString& author);

    friend bool operator==(const Draft& a, const Draft& b)
    {
        return a.puzzle() == b.puzzle() && a.plan_ == b.plan_ && a.sheet_.entries == b.sheet_.entries &&
               a.sheet_.title == b.sheet_.title && a.sheet_.author == b.sheet_.author && a.lacksRules_ == b.lacksRules_;
    }

private:
    Sheet sheet_;
    Plan plan_;
    bool lacksRules_ = false;
};

} // namespace pasapas
