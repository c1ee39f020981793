#pragma once

#include "core/game/hint_pages.h"
#include "core/game/job.h"
#include "core/game/session.h"
#include "ui/card/step_card.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/play/hint_outline.h"

class QListWidget;

namespace pasapas {

/// Answers a question in the background, and shows the answer a page at a time. Any move dismisses it.
class HintPanel final : public Panel {
    Q_OBJECT

public:
    HintPanel(Session& session, const Settings& settings);

    /// In the style that the settings choose.
    void ask(Question question);
    /// Shows advice that was found in that style.
    void present(Advice advice, HintStyle style = HintStyle::Shortest);
    /// Asks for a hint or, if one is showing, for more of it; and at its end, takes it.
    void advance();
    void dismiss();
    /// Null while nothing is showing.
    const HintPages::Page* page() const { return page_ ? &*page_ : nullptr; }
    /// What the board shows, if not the player's own position.
    const Trail* trail() const;
    /// What the search is doing, and how far it has come.
    QString progress() const;
    Job& job() { return job_; }
    StepCard& card() const { return *card_; }

signals:
    void changed();

private:
    /// How a page is reached, which decides the line that it opens at if it has been read before.
    enum class Arrival : std::uint8_t { Onward, Back, Jump };

    /// The page before a long hint, which says that it is long.
    static constexpr int warningPage = -1;

    void retranslateUi() override;
    bool choosing() const { return pages_->advice().kind == Advice::Kind::Choices; }
    int firstPage() const;
    HintPages::Page pageAt(int index) const;
    /// The step that is showing, from 1; less on the pages before the first.
    int stepNumber() const { return index_ - pages_->leadCount() + 1; }
    void turnTo(int index, Arrival arrival = Arrival::Onward);
    void goBack();
    /// Records in the game what the player has now seen.
    void noteSeen();
    void refresh();
    void offerButtons();
    void listChoices();
    void act();

    Session& session_;
    const Settings& settings_;
    QListWidget* choices_;
    HintOutline* outline_;
    StepCard* card_;
    QToolButton* back_;
    QToolButton* more_;
    QToolButton* act_;
    QToolButton* justDigit_;
    QToolButton* close_;
    QToolButton* goBack_;
    QToolButton* mend_;
    std::optional<HintPages> pages_;
    std::optional<HintPages::Page> page_;
    std::shared_ptr<const HintPlan> plan_; ///< Null for choices, which lead nowhere together.
    int index_ = 0;
    std::set<int> concluded_; ///< The steps that have been shown to their end.
    Question asked_;
    std::shared_ptr<std::atomic<int>> positions_ = std::make_shared<std::atomic<int>>(0);
    Job job_;
};

} // namespace pasapas
