#pragma once

#include "core/game/hint_plan.h"
#include "ui/card/outline_view.h"

#include <QFrame>

class QLabel;

namespace pasapas {

/// The small card above a hint of several steps: its goal, its size, and a row for each part.
class HintOutline : public QFrame {
    Q_OBJECT

public:
    HintOutline();

    void load(std::shared_ptr<const HintPlan> plan);
    /// `number` is the step that is showing, if any. Only those `concluded` say what they come to.
    void display(int number, const std::set<int>& concluded, Notation notation);
    OutlineView& view() const { return *view_; }

private:
    std::shared_ptr<const HintPlan> plan_;
    QLabel* goal_;
    QLabel* size_;
    OutlineView* view_;
};

} // namespace pasapas
