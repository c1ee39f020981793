#pragma once

#include "core/learn/first_hour_teller.h"
#include "ui/card/step_card.h"
#include "ui/common/panel.h"

namespace pasapas {

class Tools;

/// The guide of the guided game, in the place of the usual card.
class FirstHourCard final : public StepCard {
    Q_OBJECT

public:
    FirstHourCard(FirstHour& hour, QAction* newGame);

    /// There must be a turn. Returns the control of the palette that it speaks of.
    FirstHourTeller::Control describe(const Tools& tools, std::optional<Cell> selected, Notation notation);
    /// For the foot of the page.
    QWidget* buttons() const { return buttons_; }

signals:
    void leaveRequested();

private:
    FirstHour& hour_;
    QWidget* buttons_;
    QToolButton* offer_;
    QToolButton* newGame_;
    QToolButton* leave_;
};

} // namespace pasapas
