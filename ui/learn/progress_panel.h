#pragma once

#include "core/learn/path.h"
#include "ui/common/panel.h"

class QTreeWidget;

namespace pasapas {

class TimeChart;
class ProgressTracker;

/// Times by grade with their chart, and how each technique is going.
class ProgressPanel final : public Panel {
    Q_OBJECT

public:
    explicit ProgressPanel(ProgressTracker& tracker);

signals:
    void taskRequested(const pasapas::Task& task);

private:
    void render() override;
    void showTimes();
    void reset();

    ProgressTracker& tracker_;
    QTreeWidget* times_;
    TimeChart* chart_;
    QTreeWidget* skills_;
    QLabel* timesKey_;
    QLabel* skillsKey_;

    QToolButton* known_;
    QToolButton* reset_;
};

} // namespace pasapas
