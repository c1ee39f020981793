#pragma once

#include "core/setter/conflict.h"
#include "ui/card/step_card.h"
#include "ui/create/tool.h"

namespace pasapas {

/// For a puzzle with no solution: the clues that conflict and, on the board with just those, the steps to a dead end.
class ConflictTool final : public Tool {
    Q_OBJECT

public:
    ConflictTool();

    QString title() const override { return tr("No solution"); }
    void decorate(Scene& scene) const override;
    bool showsProof() const override { return step_.has_value(); }

private:
    void study() override;
    void forget() override;
    void render() override;
    void turnTo(std::optional<int> step);
    Trail trailAfter(int steps) const;

    std::optional<Conflict> conflict_;
    std::vector<Event> events_;
    std::optional<int> step_; ///< The one of those that is being read.
    std::shared_ptr<std::atomic<int>> percent_ = std::make_shared<std::atomic<int>>();
    QWidget* stepper_;
    QToolButton* previous_;
    QToolButton* next_;
    QToolButton* close_;
    StepCard* card_;
    QToolButton* why_;
};

} // namespace pasapas
