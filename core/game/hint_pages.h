#pragma once

#include "core/explain/explanation.h"
#include "core/game/advice.h"

#include <QCoreApplication>

namespace pasapas {

/// Advice laid out as pages to turn: first those that give little away, and then a page for each step.
class HintPages {
    Q_DECLARE_TR_FUNCTIONS(HintPages)

public:
    struct Page {
        Explanation told;
        std::vector<Text> earlier{};   ///< The clues already given.
        std::optional<Trail> trail{};  ///< What the board shows, if not the player's own position.
        std::optional<Trail> before{}; ///< What it shows instead while the step's lines are being opened.
        QString more{};                ///< What turning the page offers; empty on the last.
        QString action{};              ///< What act() would do; empty where it is not offered.
        std::optional<Step> novelty{}; ///< The step that it names or shows, if its technique is new to the player.
    };

    /// With no word of what the player knows, every step is told in full and none is marked.
    explicit HintPages(Advice advice, std::optional<std::set<Technique>> known = {})
        : advice_(std::move(advice)), known_(std::move(known)), events_(eventsOf(advice_.proof))
    {
    }

    const Advice& advice() const { return advice_; }
    const std::vector<Event>& events() const { return events_; }
    int count() const { return leadCount() + static_cast<int>(events_.size()); }
    /// The pages before the first step.
    int leadCount() const;
    Page page(int index, Notation notation) const;
    /// The removals that a page teaches, which hold whatever is supposed.
    std::vector<Candidate> taught(int index) const;
    /// The technique that a page names or shows.
    std::optional<Technique> techniqueOn(int index) const;
    /// The same if it is the hardest of the advice, which is what the player was stuck on.
    std::optional<Technique> hardStepOn(int index) const;
    /// Where that technique is used; nothing inside a supposition.
    std::optional<Position> positionOn(int index) const;
    /// Applies the steps, or the one chosen; or mends the mistake. It never removes right work.
    bool act(int index, Game& game) const;

private:
    Page leadPage(int index, Notation notation) const;
    Page verdictPage(Notation notation) const;
    Page reminderPage(Notation notation) const;
    Page basicsPage() const;
    Page cluePage(int index, Notation notation) const;
    Page stepPage(int index, Notation notation) const;
    Page mistakePage(int index, Notation notation) const;
    Trail trailBefore(int step) const;
    QString action(Notation notation) const;

    /// Whether a step only tries the very candidate that was asked about, which takes no technique.
    bool triesCandidate(const Event& event) const;
    void markIfNew(const Event& event, Page& page) const;
    /// What is added to a verdict that has no proof.
    Text apology() const;
    /// That not all of the puzzle was used, if so.
    Text caveat() const;
    View verdict(Notation notation) const;

    Advice advice_;
    std::optional<std::set<Technique>> known_;
    std::vector<Event> events_;
};

} // namespace pasapas
