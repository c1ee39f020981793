#pragma once

#include "ui/card/step_card.h"
#include "ui/common/job.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/play/hint_pages.h"
#include "ui/play/session.h"

class QListWidget;

namespace pasapas {

/// Answers a question in the background, and shows the answer a page at a time. Any move dismisses it.
class HintPanel final : public Panel {
    Q_OBJECT

public:
    HintPanel(Session& session, const Settings& settings);

    void ask(const Question& question);
    /// Asks for a hint or, if one is showing, for more of it; and at its end, takes it.
    void advance();
    void dismiss();
    /// Null while nothing is showing.
    const HintPages::Page* page() const { return page_ ? &*page_ : nullptr; }
    Job& job() { return job_; }
    StepCard& card() const { return *card_; }

signals:
    void changed();

private:
    void retranslateUi() override;
    void present(Advice advice);
    void turnTo(int index);
    void listChoices();
    void act();

    Session& session_;
    const Settings& settings_;
    QListWidget* choices_;
    StepCard* card_;
    QToolButton* back_;
    QToolButton* more_;
    QToolButton* act_;
    QToolButton* close_;
    QToolButton* goBack_;
    QToolButton* mend_;
    std::optional<HintPages> pages_;
    std::optional<HintPages::Page> page_;
    int index_ = 0;
    Job job_;
};

} // namespace pasapas
