#pragma once

#include "core/logic/step.h"
#include "ui/common/panel.h"

namespace pasapas {

/// Says, in a hint, that a technique is new to the player, and offers its lesson.
class NoveltyBox final : public Panel {
    Q_OBJECT

public:
    NoveltyBox();

    /// With no step it hides. `withIdea` adds the idea behind the technique.
    void display(const std::optional<Step>& step, const Rules& rules, bool withIdea);

signals:
    void lessonRequested(pasapas::Technique technique);
    void claimed(pasapas::Technique technique);

private:
    void render() override;

    Technique technique_{};
    QLabel* heading_;
    QLabel* idea_;
    QToolButton* lesson_;
    QToolButton* known_;
};

} // namespace pasapas
