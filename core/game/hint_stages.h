#pragma once

#include "core/game/hint_pages.h"
#include "core/game/hint_plan.h"
#include "core/game/session.h"

namespace pasapas {

/// A hint that is being read: the page that is showing, what has been seen of it, and what comes next.
class HintStages {
    Q_DECLARE_TR_FUNCTIONS(HintStages)

public:
    /// How a page is reached, which decides the line that it opens at if it has been read before.
    enum class Arrival : std::uint8_t { Onward, Back, Jump };

    HintStages(Advice advice, std::set<Technique> known);

    const HintPages& pages() const { return pages_; }
    const Advice& advice() const { return pages_.advice(); }
    /// Null for a list, whose steps lead nowhere together.
    const std::shared_ptr<const HintPlan>& plan() const { return plan_; }
    bool choosing() const { return advice().kind == Advice::Kind::Choices; }
    bool listing() const { return choosing() || advice().kind == Advice::Kind::Basics; }
    bool aboutMistake() const { return advice().kind == Advice::Kind::Mistake; }

    int firstIndex() const;
    int index() const { return index_; }
    int indexOfStep(int number) const { return pages_.leadCount() + number - 1; }
    /// The step that is showing, from 1; less on the pages before the first.
    int stepNumber() const { return index_ - pages_.leadCount() + 1; }
    /// The steps that have been shown to their end.
    const std::set<int>& concluded() const { return concluded_; }

    void setKnown(std::set<Technique> known) { pages_ = HintPages(advice(), std::move(known)); }
    void turnTo(int index) { index_ = index; }
    HintPages::Page page(Notation notation) const;
    /// The line, from 0, at which the page's explanation opens; nothing if it opens whole.
    std::optional<int> openingLine(const Explanation& told, Arrival arrival) const;

    /// Records in the game what the player has now seen. `midway` if the step's lines have yet to reach their end.
    void noteSeen(Session& session, bool midway);
    /// Does what the page offers. The move may destroy this object.
    void act(Session& session) const;

private:
    /// The page before a long hint, which says that it is long.
    static constexpr int warningPage = -1;

    HintPages pages_;
    std::shared_ptr<const HintPlan> plan_;
    int index_;
    std::set<int> concluded_;
};

} // namespace pasapas
