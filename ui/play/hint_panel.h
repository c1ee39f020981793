#pragma once

#include "core/game/hint_stages.h"
#include "core/game/job.h"
#include "core/game/session.h"
#include "ui/card/step_card.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/play/hint_outline.h"

class QListWidget;

namespace pasapas {

class NoveltyBox;
class ProgressTracker;

/// Answers a question in the background, and shows the answer a page at a time. Any move dismisses it.
class HintPanel final : public Panel {
    Q_OBJECT

public:
    HintPanel(Session& session, const Settings& settings, ProgressTracker& tracker);

    /// For the player as their progress and their notes show them.
    void ask(Question question);
    void present(Advice advice);
    /// Asks for a hint or, if one is showing, for more of it; and at its end, takes it.
    void advance();
    void dismiss();
    /// Null while nothing is showing.
    const HintPages::Page* page() const { return page_ ? &*page_ : nullptr; }
    /// What the board shows, if not the player's own position.
    const Trail* trail() const;
    /// What the search is doing, and how far it has come.
    QString progress() const;
    /// For the foot of the page, where they stay put however long the words are.
    QWidget* buttons() const { return buttons_; }
    Job& job() { return job_; }
    StepCard& card() const { return *card_; }

signals:
    void changed();
    void digitShown(pasapas::Cell cell);

private:
    using Arrival = HintStages::Arrival;

    void render() override;
    Learner learner() const;
    void searchOn();
    void showPage();
    void turnTo(int index, Arrival arrival = Arrival::Onward);
    void goBack();
    void refresh();
    void offerButtons();
    void listChoices();
    void act();

    Session& session_;
    const Settings& settings_;
    ProgressTracker& tracker_;
    QListWidget* choices_;
    HintOutline* outline_;
    StepCard* card_;
    NoveltyBox* novelty_;
    QWidget* buttons_;
    QToolButton* back_;
    QToolButton* more_;
    QToolButton* act_;
    QToolButton* justDigit_;
    QToolButton* searchOn_;
    QToolButton* basics_;
    QToolButton* close_;
    QToolButton* goBack_;
    std::optional<HintStages> stages_;
    std::optional<HintPages::Page> page_;
    Question asked_;
    std::set<Technique> introduced_;       ///< Their idea has been given by an earlier hint of this game.
    std::map<Technique, int> introducing_; ///< And by this one, with the page that gives it.
    std::shared_ptr<std::atomic<int>> percent_ = std::make_shared<std::atomic<int>>(0);
    Job job_;
};

} // namespace pasapas
