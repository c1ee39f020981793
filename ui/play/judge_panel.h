#pragma once

#include "core/game/session.h"
#include "core/logic/judge/judge.h"
#include "ui/card/step_card.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"

namespace pasapas {

class ProgressTracker;

/// Judges the player's own reasoning in the background, and shows the verdict. Any move dismisses it.
class JudgePanel final : public Panel {
    Q_OBJECT

public:
    JudgePanel(Session& session, const Settings& settings, ProgressTracker& tracker);

    void judge(const Position& position, const Reasoning& reasoning);
    /// Returns whether there was anything to put away.
    bool dismiss();
    bool showing() const { return judged_.has_value(); }
    /// Makes what has been proved the player's own move. Returns whether anything was.
    bool apply();
    StepCard& card() const { return *card_; }
    /// For the foot of the page.
    QWidget* buttons() const { return buttons_; }
    Job& job() { return job_; }

signals:
    void changed();

private:
    struct Judged {
        Trail trail;
        Judgement judgement;
        Nudge nudge;
    };

    void render() override;

    Session& session_;
    const Settings& settings_;
    ProgressTracker& tracker_;
    StepCard* card_;
    QWidget* buttons_;
    QToolButton* apply_;
    QToolButton* nudge_;
    QToolButton* close_;
    std::optional<Judged> judged_;
    bool nudged_ = false;
    Job job_;
};

} // namespace pasapas
