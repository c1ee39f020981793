#pragma once

#include "core/logic/technique.h"
#include "ui/common/panel.h"

#include <QDate>

namespace pasapas {

class DailyCalendar;
class ProgressTracker;

/// The calendar of daily puzzles, with the streak. Any day up to today can be chosen.
class DailyPanel final : public Panel {
    Q_OBJECT

public:
    explicit DailyPanel(ProgressTracker& tracker);

    QDate day() const;
    Grade grade() const;

signals:
    void chosen();
    void activated();

private:
    void render() override;

    ProgressTracker& tracker_;
    QLabel* streak_;
    DailyCalendar* calendar_;
    QLabel* dayName_;
    QComboBox* grades_;
};

} // namespace pasapas
